package snug.trace.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snug.geometry.Point;
import snug.geometry.Transform;

/** Some of the art, as stretches of rows in reading order. A new piece starts as the hull of a portion. */
record Portion(List<Stretch> stretches, double rowHeight) {
    private static final int DIRECTIONS = 6;
    private static final int OFFSETS = 4;

    /** Part of the row whose middle is at {@code y}. */
    record Stretch(int row, double y, double left, double right) {}

    /** What is still worth covering. Of symmetric art, only the side that stands for the rest. */
    static Portion wanted(Worth worth, Mirrors mirrors) {
        List<Stretch> stretches = new ArrayList<>();
        worth.forEachWanted((row, left, right) -> {
            if ((!mirrors.x() || right > 0) && (!mirrors.y() || 2 * row >= worth.rows() - 1)) {
                stretches.add(new Stretch(row, worth.y(row), mirrors.x() ? Math.max(0, left) : left, right));
            }
        });
        return new Portion(stretches, worth.rowHeight());
    }

    /** The part that a shape with these spans covers. */
    Portion within(double[] spans) {
        List<Stretch> kept = new ArrayList<>();
        for (Stretch stretch : stretches) {
            keep(kept, stretch, spans[2 * stretch.row()], spans[2 * stretch.row() + 1]);
        }
        return new Portion(kept, rowHeight);
    }

    /** The part where the dot product with a direction is above an offset. */
    private Portion beyond(Point direction, double offset) {
        List<Stretch> kept = new ArrayList<>();
        for (Stretch stretch : stretches) {
            double rest = offset - direction.y() * stretch.y();
            if (direction.x() > 0) {
                keep(kept, stretch, rest / direction.x(), stretch.right());
            } else if (direction.x() < 0) {
                keep(kept, stretch, stretch.left(), rest / direction.x());
            } else if (rest < 0) {
                kept.add(stretch);
            }
        }
        return new Portion(kept, rowHeight);
    }

    private static void keep(List<Stretch> kept, Stretch stretch, double from, double to) {
        if (from <= stretch.left() && to >= stretch.right()) {
            kept.add(stretch);
        } else if (from < to && from < stretch.right() && to > stretch.left()) {
            kept.add(new Stretch(
                    stretch.row(), stretch.y(), Math.max(from, stretch.left()), Math.min(to, stretch.right())));
        }
    }

    /** The straight cuts whose two parts have the least hull between them, each in another direction. */
    List<List<Portion>> cuts(int count) {
        List<List<Portion>> best = new ArrayList<>();
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            Point direction = Transform.rotation(180.0 * turn / DIRECTIONS).apply(new Point(1, 0));
            double least = Double.MAX_VALUE;
            double most = -Double.MAX_VALUE;
            for (Stretch stretch : stretches) {
                double left = direction.x() * stretch.left() + direction.y() * stretch.y();
                double right = direction.x() * stretch.right() + direction.y() * stretch.y();
                least = Math.min(least, Math.min(left, right));
                most = Math.max(most, Math.max(left, right));
            }
            List<List<Portion>> parallel = new ArrayList<>();
            for (int i = 1; i <= OFFSETS; i++) {
                double offset = least + (most - least) * i / (OFFSETS + 1);
                parallel.add(List.of(beyond(direction, offset), beyond(direction.times(-1), -offset)));
            }
            best.add(Ranking.best(parallel, Portion::tightness));
        }
        return Ranking.best(best, Portion::tightness, count);
    }

    private static double tightness(List<Portion> parts) {
        return -parts.get(0).hullArea() - parts.get(1).hullArea();
    }

    /** The largest connected parts. Slivers, such as lie along a piece's edge, join nothing. */
    List<Portion> lumps(int count) {
        List<Stretch> wide = stretches.stream()
                .filter(stretch -> stretch.right() - stretch.left() > rowHeight)
                .toList();
        int[] lump = new int[wide.size()];
        for (int i = 0; i < lump.length; i++) {
            lump[i] = i;
            Stretch own = wide.get(i);
            for (int other = i - 1; other >= 0 && wide.get(other).row() >= own.row() - 1; other--) {
                if (wide.get(other).left() <= own.right() && wide.get(other).right() >= own.left()) {
                    lump[root(lump, other)] = i;
                }
            }
        }
        Map<Integer, List<Stretch>> lumps = new LinkedHashMap<>();
        for (int i = 0; i < lump.length; i++) {
            lumps.computeIfAbsent(root(lump, i), key -> new ArrayList<>()).add(wide.get(i));
        }
        return Ranking.best(
                lumps.values().stream()
                        .map(part -> new Portion(part, rowHeight))
                        .toList(),
                Portion::area,
                count);
    }

    private static int root(int[] lump, int index) {
        int root = index;
        while (lump[root] != root) {
            lump[root] = lump[lump[root]];
            root = lump[root];
        }
        return root;
    }

    Portion plus(Portion other) {
        List<Stretch> both = new ArrayList<>(stretches);
        both.addAll(other.stretches);
        both.sort(Comparator.comparingInt(Stretch::row).thenComparingDouble(Stretch::left));
        return new Portion(both, rowHeight);
    }

    double area() {
        double length = 0;
        for (Stretch stretch : stretches) {
            length += stretch.right() - stretch.left();
        }
        return length * rowHeight;
    }

    /** Points whose hull is about that of the portion. */
    List<Point> corners() {
        List<Point> corners = new ArrayList<>();
        for (int side = -1; side <= 1 && !stretches.isEmpty(); side += 2) {
            double[] chain = side(side);
            for (int i = 0; i < chain.length; i += 2) {
                corners.add(new Point(side * chain[i], chain[i + 1]));
            }
            corners.add(new Point(side * chain[0], chain[1] - rowHeight / 2));
            corners.add(new Point(side * chain[chain.length - 2], chain[chain.length - 1] + rowHeight / 2));
        }
        return corners;
    }

    /** How much the hull covers. */
    double hullArea() {
        double area = 0;
        for (int side = -1; side <= 1 && !stretches.isEmpty(); side += 2) {
            double[] chain = side(side);
            area += (chain[0] + chain[chain.length - 2]) * rowHeight / 2;
            for (int i = 2; i < chain.length; i += 2) {
                area += (chain[i] + chain[i - 2]) * (chain[i + 1] - chain[i - 1]) / 2;
            }
        }
        return area;
    }

    /** The hull's right side (1), or its left side mirrored (-1), as x and y in turn. Sorted rows spare a sort. */
    private double[] side(int side) {
        double[] chain = new double[2 * stretches.size()];
        int end = 0;
        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);
            int beside = i + side;
            if (beside >= 0
                    && beside < stretches.size()
                    && stretches.get(beside).row() == stretch.row()) {
                continue;
            }
            double x = side > 0 ? stretch.right() : -stretch.left();
            while (end >= 4
                    && (chain[end - 2] - chain[end - 4]) * (stretch.y() - chain[end - 3])
                            <= (chain[end - 1] - chain[end - 3]) * (x - chain[end - 4])) {
                end -= 2;
            }
            chain[end++] = x;
            chain[end++] = stretch.y();
        }
        return Arrays.copyOf(chain, end);
    }
}
