package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.SegmentGrid;

/** A polygon with holes, and cuts through it that can be made and taken back. Each face is a loop of sides. */
final class Subdivision {
    /** One side of one face. A cut has two, one for each hand. */
    static final class Side {
        final Corner start;
        Side before = this;
        Side after = this;

        /** The side that this one was part of before any cut landed on it. */
        private Side whole = this;

        private boolean removed;
        private int face = -1;

        Side(Corner start) {
            this.start = start;
        }

        Bend bend(Tolerance tolerance) {
            return Bend.at(before.start, start, after.start, tolerance);
        }

        boolean isSquare() {
            return start.point()
                            .minus(before.start.point())
                            .dot(after.start.point().minus(start.point()))
                    == 0;
        }

        Corner aim(double share) {
            return Sightlines.aim(before.start, start, after.start, share);
        }

        int flawsOfCut(Corner target, Tolerance tolerance) {
            return Bend.flawsOfCut(before.start, start, after.start, target, tolerance);
        }
    }

    record Cut(Side there, Side back) {}

    private final List<Side> sides = new ArrayList<>();
    private final SegmentGrid grid;
    private final double extent;

    Subdivision(List<Corner[]> loops) {
        List<Point> points = new ArrayList<>();
        for (Corner[] loop : loops) {
            for (Corner corner : loop) {
                points.add(corner.point());
            }
        }
        grid = new SegmentGrid(points);
        Bounds bounds = Bounds.around(points);
        extent = bounds.width() + bounds.height();
        for (Corner[] loop : loops) {
            Side[] ring = new Side[loop.length];
            for (int i = 0; i < loop.length; i++) {
                ring[i] = new Side(loop[i]);
            }
            for (int i = 0; i < loop.length; i++) {
                link(ring[i], ring[(i + 1) % loop.length]);
                add(ring[i]);
            }
        }
    }

    List<Side> sides() {
        return Collections.unmodifiableList(sides);
    }

    /** Whether nothing lies between the starts of the two sides. */
    boolean sees(Side from, Side to) {
        if (!Sightlines.leavesInward(to.before.start, to.start, to.after.start, from.start)) {
            return false;
        }
        for (int number : grid.along(from.start.point(), to.start.point())) {
            Side side = sides.get(number);
            if (Sightlines.blocks(from.start, to.start, side.start, side.after.start)) {
                return false;
            }
        }
        return true;
    }

    /** The first side in the way of a ray. */
    @Nullable
    Side shoot(Corner eye, Corner aim) {
        double length = eye.distanceTo(aim);
        for (double reach = extent / Math.sqrt(sides.size()); reach < 4 * extent; reach *= 3) {
            double nearest = reach / length;
            Side hit = null;
            for (int number : grid.along(eye.point(), eye.point().towards(aim.point(), nearest))) {
                Side side = sides.get(number);
                double exit = Sightlines.exit(eye, aim, side.start, side.after.start);
                if (exit < nearest) {
                    nearest = exit;
                    hit = side;
                }
            }
            if (hit != null) {
                return hit;
            }
        }
        return null;
    }

    /** Returns the part of the side that follows the new corner. */
    Side split(Side side, Corner at) {
        Side rest = new Side(at);
        rest.whole = side.whole;
        link(rest, side.after);
        link(side, rest);
        add(rest);
        return rest;
    }

    Cut cut(Side from, Side to) {
        Side there = new Side(from.start.startingCut());
        Side back = new Side(to.start.startingCut());
        link(from.before, there);
        link(to.before, back);
        link(there, to);
        link(back, from);
        add(there);
        add(back);
        return new Cut(there, back);
    }

    /**
     * Takes back each cut in turn, unless that would close a loop around a hole or make a face of more than
     * {@code mostCorners}, and returns the faces. No more cuts can be made after this.
     */
    List<Corner[]> facesWithout(List<Cut> cuts, int mostCorners) {
        int[] sizes = new int[sides.size()];
        for (int face = 0; face < sides.size(); face++) {
            if (sides.get(face).face < 0) {
                sizes[face] = label(sides.get(face), face);
            }
        }
        for (Cut cut : cuts) {
            int kept = cut.there.face;
            int joined = cut.back.face;
            boolean whole = cut.there.after.start.isAt(cut.back.start) && cut.back.after.start.isAt(cut.there.start);
            if (whole && kept != joined && sizes[kept] + sizes[joined] - 2 <= mostCorners) {
                label(cut.back, kept);
                sizes[kept] += sizes[joined] - rejoin(cut.there, cut.back) - rejoin(cut.back, cut.there);
            }
        }
        List<Corner[]> faces = new ArrayList<>();
        for (Side first : sides) {
            if (!first.removed) {
                List<Corner> corners = new ArrayList<>();
                for (Side side = first; !side.removed; side = side.after) {
                    side.removed = true;
                    corners.add(side.start);
                }
                faces.add(corners.toArray(new Corner[0]));
            }
        }
        return faces;
    }

    /** Closes the border where {@code leaving} began, and returns how many sides that removed. */
    private static int rejoin(Side leaving, Side arriving) {
        Side onward = arriving.after;
        leaving.removed = true;
        if (onward.whole == leaving.before.whole) {
            onward.removed = true;
            link(leaving.before, onward.after);
            return 2;
        }
        link(leaving.before, onward);
        return 1;
    }

    private static int label(Side first, int face) {
        int size = 0;
        for (Side side = first; side.face != face; side = side.after) {
            side.face = face;
            size++;
        }
        return size;
    }

    private static void link(Side first, Side second) {
        first.after = second;
        second.before = first;
    }

    private void add(Side side) {
        grid.add(sides.size(), side.start.point(), side.after.start.point());
        sides.add(side);
    }
}
