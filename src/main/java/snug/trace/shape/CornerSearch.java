package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.batch.Cancellation;

/** Moves, adds and drops the corners of one convex polygon to make it worth more. Mirror images move together. */
final class CornerSearch {
    private static final int SWEEPS = 2;

    /** A gain below this share of the art is noise. */
    private static final double NOISE = 1e-6;

    private final Worth worth;
    private final Mirrors own;
    private final Bounds room;
    private final double noise;

    private final double[] xs = new double[Places.MOST_CORNERS];
    private final double[] ys = new double[Places.MOST_CORNERS];
    private final double[] edges = new double[Places.MOST_CORNERS];
    private final double[] triedXs = new double[Places.MOST_CORNERS];
    private final double[] triedYs = new double[Places.MOST_CORNERS];
    private final double[] triedEdges = new double[Places.MOST_CORNERS];

    /** For each corner, a bit for itself and for each of its images. */
    private final int[] twins = new int[Places.MOST_CORNERS];

    private int size;

    /** Corners that have moved, or seen a neighbour move, since they were last tried. */
    private int restless;

    CornerSearch(CentredArt art, Worth worth, Mirrors own) {
        this.worth = worth;
        this.own = own;
        // A piece that has a copy keeps to its own side, as it cannot see what the copy covers.
        Mirrors copied = art.mirrors().without(own);
        Bounds all = art.bounds();
        room = new Bounds(copied.x() ? 0 : all.minX(), copied.y() ? 0 : all.minY(), all.maxX(), all.maxY());
        noise = NOISE * art.area();
    }

    Facets improved(Facets start, double firstStep, double lastStep) {
        Facets best = start;
        for (double step = firstStep; step >= lastStep; step /= 2) {
            best = moved(withBestCorners(best, step), step);
        }
        return best;
    }

    /** Each way to do with a corner less, the best first. */
    List<Facets> simpler(Facets facets) {
        List<Facets> ways = new ArrayList<>();
        Ring ring = facets.ring();
        for (int i = 0; i < ring.size(); i++) {
            Point middle = ring.point(i).towards(ring.point(i + 1), 0.5);
            if (leads(ring.point(i))) {
                ways.add(facets.without(i));
            }
            if (leads(middle)) {
                ways.add(facets.with(inRoom(facets.apex(i).orElse(middle)), i, i + 1));
            }
        }
        ways.removeIf(way -> !way.isPiece() || way.ring().size() >= ring.size());
        return Ranking.best(ways, way -> way.worth(worth), ways.size());
    }

    private Facets withBestCorners(Facets start, double step) {
        Facets best = start;
        while (best.ring().size() < Places.MOST_CORNERS) {
            Point added = bestCorner(best.ring(), step);
            Facets more = added == null ? best : best.with(added);
            if (!more.isPiece() || more.ring().size() <= best.ring().size()) {
                break;
            }
            best = more;
        }
        return best;
    }

    /** The point just off an edge that gains most. */
    private @Nullable Point bestCorner(Ring ring, double step) {
        Point best = null;
        double most = noise;
        for (int i = 0; i < ring.size(); i++) {
            Point from = ring.point(i);
            Point to = ring.point(i + 1);
            Point out = new Point(to.y() - from.y(), from.x() - to.x()).times(step / from.distanceTo(to));
            double before = worth.ofEdge(from.x(), from.y(), to.x(), to.y());
            for (int quarter = 1; quarter < 4; quarter++) {
                Point at = inRoom(from.times(1 - quarter / 4.0)
                        .plus(to.times(quarter / 4.0))
                        .plus(out));
                int images = (own.x() && at.x() != 0 ? 2 : 1) * (own.y() && at.y() != 0 ? 2 : 1);
                if (leads(at) && ring.size() + images <= Places.MOST_CORNERS) {
                    double gain = worth.ofEdge(from.x(), from.y(), at.x(), at.y())
                            + worth.ofEdge(at.x(), at.y(), to.x(), to.y())
                            - before;
                    if (gain > most) {
                        most = gain;
                        best = at;
                    }
                }
            }
        }
        return best;
    }

    /** Moves corners by this step until none gains. A corner that comes to lie flat goes. */
    Facets moved(Facets start, double step) {
        Cancellation.check();
        load(start.ring());
        for (int sweep = 0; sweep < SWEEPS && restless != 0; sweep++) {
            for (int i = 0; i < size; i++) {
                boolean due = (restless & (1 << i)) != 0;
                restless &= ~(1 << i);
                if (due && (!own.x() || xs[i] >= 0 || xs[next(i)] > 0) && (!own.y() || ys[i] >= 0 || ys[next(i)] > 0)) {
                    move(i, step);
                }
            }
        }
        List<Point> corners = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            corners.add(new Point(xs[i], ys[i]));
        }
        Facets moved = new Facets(Hull.of(corners), own);
        if (!moved.isPiece()) {
            return start;
        }
        Facets fewer = moved.without(moved.leastCorner());
        return fewer.isPiece() && fewer.worth(worth) > moved.worth(worth) - noise ? fewer : moved;
    }

    private void load(Ring ring) {
        size = ring.size();
        restless = (1 << size) - 1;
        for (int i = 0; i < size; i++) {
            Point to = ring.point(i + 1);
            xs[i] = ring.point(i).x();
            ys[i] = ring.point(i).y();
            triedXs[i] = xs[i];
            triedYs[i] = ys[i];
            edges[i] = worth.ofEdge(xs[i], ys[i], to.x(), to.y());
            twins[i] = 1 << i;
            for (int other = 0; own.count() > 1 && other < size; other++) {
                twins[i] |= own.twins(ring.point(i), ring.point(other)) ? 1 << other : 0;
            }
        }
    }

    /** A corner slides along either edge, which tilts only the other; or moves in or out; or takes its edge along. */
    private void move(int corner, double step) {
        int before = (corner + size - 1) % size;
        int after = next(corner);
        for (int way = 0; way < 4; way++) {
            for (double by = step; by >= -step; by -= 2 * step) {
                int moved = switch (way) {
                    case 0 -> shift(corner, xs[corner] - xs[before], ys[corner] - ys[before], by);
                    case 1 -> shift(corner, xs[corner] - xs[after], ys[corner] - ys[after], by);
                    case 2 -> shift(corner, ys[after] - ys[before], xs[before] - xs[after], by);
                    default ->
                        shift(corner, ys[after] - ys[corner], xs[corner] - xs[after], by)
                                | shift(after, ys[after] - ys[corner], xs[corner] - xs[after], by);
                };
                if (settle(moved)) {
                    break;
                }
            }
        }
    }

    /** Tries a corner and its images in a new place, and says which those are. */
    private int shift(int corner, double dx, double dy, double distance) {
        double scale = distance / Math.sqrt(dx * dx + dy * dy);
        double x = clamp(xs[corner] + dx * scale, room.minX(), room.maxX());
        double y = clamp(ys[corner] + dy * scale, room.minY(), room.maxY());
        for (int left = twins[corner]; left != 0; left &= left - 1) {
            int i = Integer.numberOfTrailingZeros(left);
            triedXs[i] = own.x() ? Math.signum(xs[i]) * Math.max(0, Math.signum(xs[corner]) * x) : x;
            triedYs[i] = own.y() ? Math.signum(ys[i]) * Math.max(0, Math.signum(ys[corner]) * y) : y;
        }
        return twins[corner];
    }

    /** Keeps what was tried if it is convex and gains, and takes it back otherwise. */
    private boolean settle(int moved) {
        int changed = moved | (moved >> 1) | ((moved & 1) << (size - 1));
        int around = changed | ((moved << 1) & ((1 << size) - 1)) | (moved >> (size - 1));
        boolean convex = true;
        for (int left = around; left != 0 && convex; left &= left - 1) {
            int i = Integer.numberOfTrailingZeros(left);
            int before = i == 0 ? size - 1 : i - 1;
            convex = (triedXs[i] - triedXs[before]) * (triedYs[next(i)] - triedYs[i])
                    > (triedYs[i] - triedYs[before]) * (triedXs[next(i)] - triedXs[i]);
        }
        double gain = 0;
        for (int left = changed; left != 0 && convex; left &= left - 1) {
            int i = Integer.numberOfTrailingZeros(left);
            triedEdges[i] = worth.ofEdge(triedXs[i], triedYs[i], triedXs[next(i)], triedYs[next(i)]);
            gain += triedEdges[i] - edges[i];
        }
        boolean kept = gain > noise;
        for (int left = changed; left != 0; left &= left - 1) {
            int i = Integer.numberOfTrailingZeros(left);
            if (kept) {
                xs[i] = triedXs[i];
                ys[i] = triedYs[i];
                edges[i] = triedEdges[i];
            } else {
                triedXs[i] = xs[i];
                triedYs[i] = ys[i];
            }
        }
        restless |= kept ? around : 0;
        return kept;
    }

    private int next(int corner) {
        return corner + 1 == size ? 0 : corner + 1;
    }

    /** Whether a point stands for its images. */
    private boolean leads(Point point) {
        return (!own.x() || point.x() >= 0) && (!own.y() || point.y() >= 0);
    }

    private Point inRoom(Point point) {
        return new Point(clamp(point.x(), room.minX(), room.maxX()), clamp(point.y(), room.minY(), room.maxY()));
    }

    private static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }
}
