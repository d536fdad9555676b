package snug.trace.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.geometry.Transform;

/**
 * A track pixel by pixel, so that it can be laid on its mirror image and the two merged. Whatever keeps within the
 * leeway of the merged trail keeps within that of both, as the merge pairs their points in order. Immutable.
 */
final class Trail {

    /** A closed trail ends with its first step again. */
    private final List<Step> steps;

    private final boolean closed;

    private Trail(List<Step> steps, boolean closed) {
        this.steps = steps;
        this.closed = closed;
    }

    /** For the track of a whole ring. */
    static Trail of(Track track, double leeway) {
        List<Step> steps = new ArrayList<>(2 * track.size);
        for (int i = 0; i < track.size; i++) {
            Point from = track.point(i);
            Point to = track.point(track.wrap(i + 1));
            int marks = (track.isOnFloor(i) ? Step.ON_FLOOR : 0)
                    | (track.is(Track.STOP, i) ? Track.STOP : 0)
                    | (track.is(Track.OPENED, i) ? Track.OPENED : 0);
            steps.add(new Step(from, track.leeway(i), marks | Step.KEPT, null));
            boolean floor = track.is(Track.FLOOR, i);
            // A corner that was moved to open a neck counts from where it was.
            double dx = Math.rint(to.x()) - Math.rint(from.x());
            double dy = Math.rint(to.y()) - Math.rint(from.y());
            for (int step = 1; step < Math.abs(dx + dy); step++) {
                double x = from.x() == to.x() ? from.x() : Math.rint(from.x()) + step * Math.signum(dx);
                double y = from.y() == to.y() ? from.y() : Math.rint(from.y()) + step * Math.signum(dy);
                steps.add(new Step(new Point(x, y), floor ? 0 : leeway, floor ? Step.ON_FLOOR : 0, null));
            }
        }
        steps.add(steps.get(0));
        return new Trail(steps, true);
    }

    /** Turned round if the move mirrors it, so that the solid stays on the same side. */
    Trail moved(Transform move) {
        List<Step> moved = new ArrayList<>(steps.size());
        for (Step step : steps) {
            moved.add(step.moved(move));
        }
        if (move.determinant() < 0) {
            Collections.reverse(moved);
        }
        return new Trail(moved, closed);
    }

    /** One closed trail for two. Null when they lie further apart than the tolerance, or their floors disagree. */
    @Nullable
    Trail mergedWith(Trail other, double tolerance) {
        Point start = steps.get(0).at();
        int nearest = 0;
        for (int i = 1; i < other.steps.size() - 1; i++) {
            nearest = other.steps.get(i).at().distanceTo(start)
                            < other.steps.get(nearest).at().distanceTo(start)
                    ? i
                    : nearest;
        }
        List<Step> merged = merge(steps, lapFrom(other.steps, nearest), tolerance);
        if (merged == null) {
            return null;
        }
        Step first = merged.get(0).standingFor(merged.get(merged.size() - 1));
        merged.set(0, first);
        merged.set(merged.size() - 1, first);
        return new Trail(merged, true);
    }

    /**
     * Folds a ring into a half from the axis to the axis, or such a half into a quarter that ends on this axis. Null
     * as for {@link #mergedWith}.
     */
    @Nullable
    Trail folded(Axis axis, double tolerance) {
        List<Step> all = withCrossings(axis);
        int first = -1;
        int last = -1;
        for (int i = 0; i < all.size() - 1; i++) {
            if (axis.depth(all.get(i).at()) == 0) {
                double along = axis.along(all.get(i).at());
                first = first < 0 || along < axis.along(all.get(first).at()) ? i : first;
                last = last < 0 || along > axis.along(all.get(last).at()) ? i : last;
            }
        }
        if (closed ? first == last : last <= 0) {
            return null;
        }
        int crease = closed ? Math.floorMod(last - first, all.size() - 1) : last;
        all = closed ? lapFrom(all, first) : all;
        Trail back = new Trail(all.subList(crease, all.size()), false).moved(axis.reflection());
        List<Step> merged = merge(all.subList(0, crease + 1), back.steps, tolerance);
        return merged == null || merged.size() < 3 ? null : new Trail(merged, false);
    }

    private List<Step> withCrossings(Axis axis) {
        List<Step> all = new ArrayList<>(steps.size() + 2);
        Step last = steps.get(0);
        for (Step step : steps) {
            if (axis.depth(last.at()) * axis.depth(step.at()) < 0) {
                all.add(last.halfWayTo(step, axis));
            }
            all.add(step);
            last = step;
        }
        return all;
    }

    private static List<Step> lapFrom(List<Step> lap, int first) {
        List<Step> turned = new ArrayList<>(lap.subList(first, lap.size() - 1));
        turned.addAll(lap.subList(0, first + 1));
        return turned;
    }

    private static @Nullable List<Step> merge(List<Step> own, List<Step> other, double tolerance) {
        List<Step> paired = new TrailWalk(own, other, tolerance).walk();
        List<Step> merged = new ArrayList<>(paired.size());
        for (Step step : paired) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).at().distanceTo(step.at()) < Step.SAME) {
                merged.set(last, merged.get(last).standingFor(step));
            } else {
                merged.add(step);
            }
        }
        return merged.isEmpty() ? null : merged;
    }

    /** With a point on every pixel corner that it passes, or else only those of the tracks that it was made from. */
    Track track(boolean everyPixel) {
        int end = closed ? steps.size() - 1 : steps.size();
        List<Step> kept = new ArrayList<>();
        byte[] marks = new byte[end];
        for (int i = 0; i < end; i++) {
            Step step = steps.get(i);
            if (everyPixel || (step.marks() & Step.KEPT) != 0 || i == 0 || i == steps.size() - 1) {
                int next = i + 1 < steps.size() ? steps.get(i + 1).marks() : 0;
                marks[kept.size()] = (byte) (step.marks() & (Track.STOP | Track.OPENED | (next & Step.ON_FLOOR)));
                kept.add(step);
            }
        }
        int size = kept.size();
        for (int i = 0; i < kept.size(); i++) {
            Step shadow = kept.get(i).shadow();
            if (shadow != null) {
                kept.add(shadow);
            }
        }
        Track track =
                new Track(new double[kept.size()], new double[kept.size()], Arrays.copyOf(marks, size), closed, null);
        for (int i = 0, shadow = size; i < kept.size(); i++) {
            Step step = kept.get(i);
            track.x[i] = step.at().x();
            track.y[i] = step.at().y();
            track.setLeeway(i, step.leeway(), step.leeway());
            track.nextShadow[i] = step.shadow() == null ? 0 : shadow++;
        }
        return track;
    }
}
