package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;

/** Fits an open stretch of outline between two pinned vertices, which may lie off it. */
final class StretchFit {
    /** A far pin's edge meets the outline this many times its distance further on, so that it lands at a slant. */
    private static final double GLIDE = 3;

    private final ExactOutline outline;
    private final FitRules rules;
    private final TrackBuilder tracks;

    StretchFit(ExactOutline outline, FitRules rules) {
        this.outline = outline;
        this.rules = rules;
        tracks = new TrackBuilder(outline, rules);
    }

    List<Point> fit(List<Point> stretch, Point start, Point end) {
        List<Point> corners = new ArrayList<>(stretch);
        leadIn(corners, start);
        Collections.reverse(corners);
        leadIn(corners, end);
        Collections.reverse(corners);
        if (corners.size() < 3 && (rules.grid() == null || start.equals(end))) {
            return List.of();
        }
        Chain chain = new Chain(tracks.stretch(corners, marksOfRuns(corners)), rules);
        Refitting.of(outline, rules, List.of(chain), List.of());
        List<Point> points = chain.points();
        return List.copyOf(points.subList(1, points.size()));
    }

    /** Puts the pin in the place of its foot, and of the corners that it makes needless. The last point stays. */
    private void leadIn(List<Point> corners, Point pin) {
        double offset = corners.size() < 2 ? 0 : pin.distanceTo(corners.get(0));
        double near = Math.max(rules.threshold(), 2 * TrackBuilder.NECK);
        if (offset > near) {
            glide(corners, offset);
        } else {
            int needless = Math.min(1, corners.size() - 1);
            while (needless < corners.size() - 1
                    && corners.get(needless).distanceTo(pin) <= Math.min(near, 2 * offset + Clearance.LIMB)) {
                needless++;
            }
            corners.subList(0, Math.max(0, needless)).clear();
        }
        corners.add(0, pin);
    }

    /** Drops the outline from the foot up to where the pin's edge should land: sooner, if the outline turns. */
    private void glide(List<Point> corners, double offset) {
        Point foot = corners.get(0);
        double distance = GLIDE * offset + 2 * rules.threshold();
        int landing = 0;
        while (landing < corners.size() - 1) {
            Point corner = corners.get(landing);
            Point next = corners.get(landing + 1);
            double left = Math.rint(distance - corner.distanceTo(foot));
            boolean midRun = left + offset < corner.distanceTo(next) && isLevelOrUpright(corner, next);
            Point ahead = midRun
                    ? corner.towards(next, left / corner.distanceTo(next)).rounded(0)
                    : next;
            if (left < 1 || (corner.distanceTo(foot) > offset && turns(corners.subList(0, landing + 1), ahead))) {
                break;
            }
            if (midRun) {
                corners.set(landing, ahead);
                break;
            }
            landing++;
        }
        corners.subList(0, landing).clear();
    }

    private boolean turns(List<Point> passed, Point ahead) {
        Segment chord = new Segment(passed.get(0), ahead);
        return passed.stream().anyMatch(point -> chord.distanceTo(point) > Math.max(1, rules.threshold()));
    }

    /** A run keeps the marks of the floor that it is a part of. One that slants off to a pin has none. */
    private int[] marksOfRuns(List<Point> corners) {
        int[] marks = new int[corners.size() - 1];
        Bounds bounds = Bounds.around(corners);
        for (ExactRing ring : outline.rings()) {
            int[] runs = tracks.marksOfRuns(ring);
            for (int run = 0; run < runs.length; run++) {
                Segment floor = runs[run] == 0 ? null : new Segment(ring.corner(run), ring.corner(run + 1));
                if (floor != null && bounds.intersects(Bounds.around(List.of(floor.from(), floor.to())))) {
                    for (int i = 0; i < marks.length; i++) {
                        marks[i] |= liesAlong(corners.get(i), corners.get(i + 1), floor) ? runs[run] : 0;
                    }
                }
            }
        }
        return marks;
    }

    private static boolean liesAlong(Point from, Point to, Segment floor) {
        return Clearance.side(floor, from) == 0
                && Clearance.side(floor, to) == 0
                && floor.shareNearest(from) < floor.shareNearest(to);
    }

    private static boolean isLevelOrUpright(Point from, Point to) {
        return from.x() == to.x() || from.y() == to.y();
    }
}
