package snug.project.edit;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Vertex;

/** A contour that is being edited. It keeps the rule that a made or moved edge is hand-made, with both ends pinned. */
final class Draft {
    private final Contour original;
    private final boolean closed;
    private final List<Vertex> vertices;

    Draft(Shape shape, int contour) {
        original = shape.contours().get(contour);
        closed = !(shape.form() instanceof Form.ChainForm);
        vertices = new ArrayList<>(original.vertices());
    }

    int size() {
        return vertices.size();
    }

    int fewest() {
        return closed ? 3 : 2;
    }

    Point at(int index) {
        return vertex(index).at();
    }

    void move(int index, Point to) {
        Vertex moved = vertex(index).movedTo(to);
        if (!moved.equals(vertex(index))) {
            set(index, moved);
            make(index - 1);
            make(index);
        }
    }

    void remove(int index) {
        vertices.remove(index);
        make(index - 1);
    }

    /** Puts the points in place of the vertices strictly between two. {@code last} may lie past the end. */
    void replace(int first, int last, List<Point> between) {
        int wrapped = Math.max(0, last - size());
        vertices.subList(first + 1, Math.min(last, size())).clear();
        vertices.addAll(first + 1, between.stream().map(Vertex::drawn).toList());
        vertices.subList(0, wrapped).clear();
        make(first - wrapped);
        make(first - wrapped + between.size());
    }

    void pin(int index) {
        set(index, new Vertex(at(index), true, vertex(index).handMade()));
    }

    Contour contour() {
        return original.withVertices(vertices);
    }

    private void make(int edge) {
        set(edge, Vertex.drawn(at(edge)));
        pin(edge + 1);
    }

    private Vertex vertex(int index) {
        return vertices.get(Math.floorMod(index, size()));
    }

    private void set(int index, Vertex vertex) {
        vertices.set(Math.floorMod(index, size()), vertex);
    }
}
