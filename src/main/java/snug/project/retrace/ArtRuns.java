package snug.project.retrace;

import java.util.List;
import java.util.Optional;
import snug.geometry.Point;
import snug.trace.TraceSettings;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;

/** Finds and fits the art along single stretches of a contour, which must be wound as the tracer winds them. */
public final class ArtRuns {
    private final ExactOutline exact;
    private final StretchFinder finder;

    public ArtRuns(ExactOutline exact) {
        this.exact = exact;
        finder = new StretchFinder(new Borders(exact), exact.width(), exact.height());
    }

    /** The run of the exact outline that the stretch stands for. With {@code closely}, only if it follows it now. */
    public Optional<List<Point>> along(List<Point> stretch, boolean closely) {
        double slack = 2 * exact.defaults().threshold();
        return finder.find(stretch)
                .filter(place -> place.length() > 0)
                .map(StretchFinder.Place::points)
                .filter(run -> {
                    MeasuredLine track = new MeasuredLine(run, false);
                    return !closely || stretch.stream().allMatch(point -> track.distanceTo(point) <= slack);
                });
    }

    /** The vertices strictly between two ends. */
    public List<Point> fit(List<Point> run, Point start, Point end, TraceSettings settings) {
        return fit(exact, run, start, end, settings);
    }

    static List<Point> fit(ExactOutline exact, List<Point> run, Point start, Point end, TraceSettings settings) {
        return Fitter.fitStretch(exact, run, start, end, settings).stream()
                .filter(point -> !point.equals(start) && !point.equals(end))
                .toList();
    }
}
