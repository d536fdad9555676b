package snug.project;

import java.util.List;
import java.util.function.UnaryOperator;
import snug.trace.ShapeKind;

/** The hand work on one recipe's shapes. It waits while the layer has another recipe, and comes back with its own. */
public record SetAside(ShapeKind kind, List<Shape> shapes, List<Form> deletedPieces) {
    public SetAside {
        shapes = List.copyOf(shapes);
        deletedPieces = List.copyOf(deletedPieces);
    }

    public SetAside mapShapes(UnaryOperator<Shape> change) {
        return new SetAside(kind, shapes.stream().map(change).toList(), deletedPieces);
    }
}
