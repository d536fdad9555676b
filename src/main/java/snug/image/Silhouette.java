package snug.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Segment;

/**
 * A small mask of a picture: whether it is solid at each pixel of a grid that spans its visible bounds, row by row. Single
 * pixels, unlike averages, place the picture far more finely than the grid. Project files depend on how the grid is laid.
 */
public record Silhouette(Bounds visible, BitSet bits) {
    /** As a share of the highest alpha. */
    public static final double SOLID = 0.5;

    private static final int SAMPLES = 1024;

    public static Silhouette of(Bounds visible, Predicate<Point> solid) {
        Silhouette mask = new Silhouette(visible, new BitSet());
        int columns = mask.columns();
        for (int i = 0; i < columns * mask.rows(); i++) {
            mask.bits.set(i, solid.test(mask.at(i % columns, i / columns)));
        }
        return mask;
    }

    /** The widest gap between samples, in pixels. */
    public double spacing() {
        return Math.max(visible.width() / columns(), visible.height() / rows());
    }

    /** From each solid sample to its clear neighbours. The outline crosses each of these. */
    public List<Segment> crossings() {
        List<Segment> crossings = new ArrayList<>();
        int columns = columns();
        bits.get(0, columns * rows()).stream().forEach(i -> {
            for (int[] step : new int[][] {{0, -1}, {-1, 0}, {1, 0}, {0, 1}}) {
                int column = i % columns + step[0];
                int row = i / columns + step[1];
                if (column < 0 || column == columns || row < 0 || !bits.get(row * columns + column)) {
                    crossings.add(new Segment(at(i % columns, i / columns), at(column, row)));
                }
            }
        });
        return crossings;
    }

    private int columns() {
        double square = Math.sqrt(SAMPLES * visible.width() / Math.max(1, visible.height()));
        return Math.max(1, (int) Math.min(visible.width(), Math.min(SAMPLES, square)));
    }

    private int rows() {
        return Math.max(1, Math.min((int) visible.height(), SAMPLES / columns()));
    }

    private Point at(int column, int row) {
        return new Point(
                visible.minX() + place(column, columns(), visible.width()),
                visible.minY() + place(row, rows(), visible.height()));
    }

    /** The pixels on both sides of the bounds are always sampled, which places boxy art exactly. */
    private static double place(int index, int count, double length) {
        return 0.5
                + (index < 0 ? -1 : index == count ? length : Math.rint(index * (length - 1) / Math.max(1, count - 1)));
    }
}
