package snug.project.retrace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Ring;
import snug.io.Message;
import snug.project.Contour;
import snug.project.retrace.Borders.Border;
import snug.trace.TraceSettings;
import snug.trace.fit.Fitted;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;

/** The art fitted with no regard to hand edits, each ring tied to the exact ring that it follows. */
record FreshTrace(List<Island> islands, List<Message> notes) {
    /** A fitted ring. */
    record Loop(Contour contour, @Nullable Border border) {}

    record Island(Loop outline, List<Loop> holes) {}

    static FreshTrace of(ExactOutline outline, Borders borders, TraceSettings settings) {
        Fitted fitted = Fitter.fit(outline, settings);
        List<Island> islands = fitted.polygons().stream()
                .map(polygon -> new Island(
                        loop(polygon.outline(), false, borders, fitted.error()),
                        polygon.holes().stream()
                                .map(hole -> loop(hole, true, borders, fitted.error()))
                                .toList()))
                .toList();
        return new FreshTrace(islands, fitted.notes());
    }

    private static Loop loop(Ring ring, boolean hole, Borders borders, double error) {
        Border border = borders.followedBy(ring, hole, error).orElse(null);
        return new Loop(Contour.traced(ring, border == null ? null : borders.seed(border)), border);
    }
}
