package snug.project;

import java.util.List;
import java.util.Optional;
import snug.geometry.Point;
import snug.geometry.valid.Fault;
import snug.io.Message;
import snug.io.Numbers;

/** Faults in an artist's words. */
public final class Faults {
    private Faults() {}

    /** Why the shapes need a look: their first fault, or else that one no longer fits the art. */
    public static Optional<Message> trouble(List<Shape> shapes) {
        return first(shapes)
                .or(() -> shapes.stream()
                        .filter(Shape::flagged)
                        .findFirst()
                        .map(shape -> Message.of("a hand-edited shape no longer fits the art")));
    }

    /** Why an engine would reject the shapes, if it would. */
    public static Optional<Message> first(List<Shape> shapes) {
        return shapes.stream()
                .flatMap(shape -> shape.form().faults().stream())
                .findFirst()
                .map(Faults::reason);
    }

    public static Message reason(Fault fault) {
        Point at = fault.at().rounded(1);
        String place = Numbers.text(at.x()) + ", " + Numbers.text(at.y());
        return switch (fault.kind()) {
            case CROSSING -> Message.of("edges cross at %s", place);
            case TOUCHING -> Message.of("edges touch at %s", place);
            case TOO_FEW_VERTICES -> Message.of("the shape at %s has too few vertices", place);
            case NO_AREA -> Message.of("the shape at %s has no area", place);
            case HOLE_OUTSIDE -> Message.of("the hole at %s lies outside its shape", place);
            case NESTED_HOLES -> Message.of("the hole at %s lies inside another hole", place);
        };
    }
}
