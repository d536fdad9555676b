package snug.project.retrace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.project.retrace.Borders.Border;
import snug.project.retrace.MeasuredLine.Foot;

/** Finds the part of the exact outline that a stretch between two pins stands for. */
final class StretchFinder {
    private static final int FEET = 4;
    private static final int SAMPLES = 16;
    /** How far from each end the two lines are compared in step, which tells the sides of a thin limb apart. */
    private static final double[] END_PROBES = {1, 2, 4, 8, 16};

    /** A run of one ring. It has no length where the pins have passed each other. */
    record Place(Border border, double from, double length) {
        List<Point> points() {
            return border.track().run(from, length);
        }
    }

    private final Borders borders;
    private final double reach;

    StretchFinder(Borders borders, int width, int height) {
        this.borders = borders;
        // Enough for pins left by a coarse fit and for a touched-up drawing; not for a limb that has moved.
        reach = Math.max(4, 0.08 * Math.max(width, height));
    }

    /** {@code before} is the stretch as it was, from pin to pin. */
    Optional<Place> find(List<Point> before) {
        MeasuredLine old = new MeasuredLine(before, false);
        return best(before, old, reach, false).or(() -> best(before, old, 4 * reach, true));
    }

    /** With {@code mostlyOnArt}, the ends may lie far off, as long as the middle still follows the ring. */
    private Optional<Place> best(List<Point> before, MeasuredLine old, double range, boolean mostlyOnArt) {
        Point start = before.get(0);
        Point end = before.get(before.size() - 1);
        Place best = null;
        double leastCost = Double.POSITIVE_INFINITY;
        for (Border border : borders.near(Bounds.around(List.of(start)).grown(range))) {
            MeasuredLine track = border.track();
            List<Foot> ends = border.bounds.grown(range).contains(end) ? track.feet(end, range, FEET) : List.of();
            if (ends.isEmpty() || (mostlyOnArt && track.distanceTo(old.at(old.length() / 2)) > reach)) {
                continue;
            }
            for (Foot first : track.feet(start, range, FEET)) {
                for (Foot last : ends) {
                    for (double length : lengths(track, track.wrapped(last.along() - first.along()))) {
                        Place place = new Place(border, first.along(), length);
                        double cost = first.distance() + last.distance();
                        cost += cost < leastCost ? mismatch(old, place) : 0;
                        if (cost < leastCost) {
                            leastCost = cost;
                            best = place;
                        }
                    }
                }
            }
        }
        return Optional.ofNullable(best).filter(place -> isPlausible(old, place));
    }

    /** Ends that lie close together may have swapped, which turns a short way into the way round, or the reverse. */
    private List<Double> lengths(MeasuredLine track, double forward) {
        List<Double> lengths = new ArrayList<>(List.of(forward));
        if (forward < reach) {
            lengths.add(track.length());
        }
        if (track.length() - forward < reach) {
            lengths.add(0.0);
        }
        return lengths;
    }

    private static double mismatch(MeasuredLine old, Place place) {
        MeasuredLine ring = place.border().track();
        List<Point> samples = IntStream.rangeClosed(0, SAMPLES)
                .mapToObj(i -> ring.at(place.from() + place.length() * i / SAMPLES))
                .toList();
        MeasuredLine coarse = new MeasuredLine(samples, false);
        double apart = 0;
        for (int i = 0; i <= SAMPLES; i++) {
            apart += old.distanceTo(samples.get(i)) + coarse.distanceTo(old.at(old.length() * i / SAMPLES));
        }
        double atEnds = 0;
        for (double probe : END_PROBES) {
            double along = Math.min(probe, place.length());
            atEnds += old.at(probe).distanceTo(ring.at(place.from() + along))
                    + old.at(old.length() - probe).distanceTo(ring.at(place.from() + place.length() - along));
        }
        return 2 * apart / SAMPLES + atEnds / END_PROBES.length;
    }

    /** A short stretch that would run round most of a ring has lost its own part of the art. */
    private boolean isPlausible(MeasuredLine old, Place place) {
        return place.length() < 0.5 * place.border().track().length() || place.length() < 6 * old.length() + 4 * reach;
    }
}
