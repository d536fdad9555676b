package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;

/**
 * Makes edges level or upright that nearly are, by moving their ends within the leeway. It adds no vertex, and tilts no
 * edge that is level already.
 */
final class Levelling {
    /** A steeper edge does not look as if it were meant to be level. */
    private static final double STEEPEST = 0.1;
    /** The mean squared distance of a pixel staircase from the straight line that it stands for, with some to spare. */
    private static final double STRAIGHT = 0.13;
    /** A straight slope that rises further than this was drawn as a slope. In pixels. */
    private static final double DRAWN_RISE = 1.5;
    /** How many points of the track a vertex may move by, either way. */
    private static final int SHIFT = 3;

    private final Track track;
    private final Moments moments;
    private final Stations stations;

    Levelling(Track track, Moments moments, Stations stations) {
        this.track = track;
        this.moments = moments;
        this.stations = stations;
    }

    /** The first and last vertices of an open chain stay. */
    void level(List<Knot> vertices, boolean closed) {
        for (int i = 0; i < (closed ? vertices.size() : vertices.size() - 1); i++) {
            Knot from = vertices.get(i);
            Knot to = vertices.get((i + 1) % vertices.size());
            double dx = to.at().x() - from.at().x();
            double dy = to.at().y() - from.at().y();
            double rise = Math.min(Math.abs(dx), Math.abs(dy));
            if (rise > 0 && rise <= STEEPEST * Math.max(Math.abs(dx), Math.abs(dy)) && !isDrawnSlope(from, to)) {
                Point direction = Math.abs(dx) > rise ? new Point(Math.signum(dx), 0) : new Point(0, Math.signum(dy));
                level(vertices, closed, i, new Band(track, stations, direction));
            }
        }
    }

    private boolean isDrawnSlope(Knot from, Knot to) {
        Point slope = moments.bestDirection(from.index(), to.index());
        double length = from.at().distanceTo(to.at());
        return Math.min(Math.abs(slope.x()), Math.abs(slope.y())) * length > DRAWN_RISE
                && moments.leastSquaredError(from.index(), to.index()) < STRAIGHT * length;
    }

    private void level(List<Knot> vertices, boolean closed, int edge, Band band) {
        int count = vertices.size();
        int next = (edge + 1) % count;
        Knot from = vertices.get(edge);
        Knot to = vertices.get(next);
        int span = track.span(from, to);
        int shift = Math.min(SHIFT, (span - 1) / 2);
        for (int step = shift; step <= span - shift; step++) {
            if (!band.pass(track.wrap(from.index() + step))) {
                return;
            }
        }
        End start = new End(from, closed || edge > 0 ? vertices.get((edge + count - 1) % count) : null, -1, shift);
        End end = new End(to, closed || next < count - 1 ? vertices.get((next + 1) % count) : null, 1, shift);
        for (double height : heights(from, to, band)) {
            List<Knot> starts = start.movesTo(band, height);
            for (Knot last : starts.isEmpty() ? starts : end.movesTo(band, height)) {
                for (Knot first : starts) {
                    if (Polish.isAllowed(track, first, last)) {
                        vertices.set(edge, first);
                        vertices.set(next, last);
                        return;
                    }
                }
            }
        }
    }

    /** The best first: that of the art's own pixels, and then those that move an end least. */
    private List<Double> heights(Knot from, Knot to, Band band) {
        double art = band.height(moments.centre(from.index(), to.index()));
        double first = band.height(from.at());
        double last = band.height(to.at());
        List<Double> heights = new ArrayList<>();
        for (double wanted :
                new double[] {Math.rint(art), art, (first + last) / 2, first, last, band.lowest(), band.highest()}) {
            double height = band.nearest(wanted) + 0.0;
            if (!heights.contains(height)) {
                heights.add(height);
            }
        }
        return heights;
    }

    /** One end of an edge that is being levelled. */
    private final class End {
        private final Knot vertex;
        private final @Nullable Knot neighbour;
        private final int side;
        private final int shift;

        /** The neighbour lies ahead for a side of 1, and behind for -1. Without one, the vertex is fixed. */
        End(Knot vertex, @Nullable Knot neighbour, int side, int shift) {
            this.vertex = vertex;
            this.neighbour = neighbour;
            this.side = side;
            this.shift = shift;
        }

        /** Places on the line that the vertex's other edge allows: the best, and the best that shortens this one. */
        List<Knot> movesTo(Band band, double height) {
            List<Knot> moves = new ArrayList<>();
            if (band.height(vertex.at()) == height) {
                moves.add(vertex);
            }
            if (neighbour == null || track.is(Track.STOP, vertex.index())) {
                return moves;
            }
            int room = side > 0 ? track.span(vertex, neighbour) : track.span(neighbour, vertex);
            for (int tried = moves.size(); tried <= 2 * shift; tried++) {
                int steps = tried <= shift ? -tried : tried - shift;
                if (steps < (moves.isEmpty() ? room : 0)) {
                    addMove(moves, neighbour, band, height, track.wrap(vertex.index() + side * steps));
                }
            }
            return moves;
        }

        private void addMove(List<Knot> moves, Knot other, Band band, double height, int index) {
            Point now = vertex.at();
            double rise = band.height(now) - band.height(other.at());
            if (rise == 0) {
                return;
            }
            // First where the other edge keeps its line.
            Point inLine = now.towards(other.at(), (band.height(now) - height) / rise);
            double back = band.along(band.rim(index, height, -1));
            double ahead = band.along(band.rim(index, height, 1));
            boolean square = band.along(now) == band.along(other.at());
            for (double along : square
                    ? new double[] {band.along(now)}
                    : new double[] {Math.max(back, Math.min(ahead, band.along(inLine))), (back + ahead) / 2, back, ahead
                    }) {
                Knot moved = new Knot(band.place(along, height), index);
                if (stations.mayStand(index, moved.at())
                        && Polish.isAllowed(track, side > 0 ? moved : other, side > 0 ? other : moved)) {
                    moves.add(moved);
                    return;
                }
            }
        }
    }
}
