package snug.project;

import snug.geometry.Fault;
import snug.geometry.Point;
import snug.io.Message;
import snug.io.Numbers;

/** Faults in an artist's words. */
public final class Faults {
    private Faults() {}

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
