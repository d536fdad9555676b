package snug.project;

import java.util.Optional;

/** A vertex of a layer: its shape's id, the contour's place in that shape, and its own place in the contour. */
public record VertexId(int shape, int contour, int index) {
    public Optional<Vertex> in(Layer layer) {
        return layer.shape(shape)
                .map(Shape::contours)
                .filter(contours -> contour < contours.size()
                        && index < contours.get(contour).size())
                .map(contours -> contours.get(contour).vertex(index));
    }
}
