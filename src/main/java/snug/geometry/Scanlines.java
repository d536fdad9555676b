package snug.geometry;

import java.util.Arrays;
import java.util.List;

/** Fills rings row by row, by the even-odd rule. Row {@code n} is the level line through its pixels' centres, at n + 0.5. */
public final class Scanlines {
    /** Hears where a row enters the rings and where it leaves them. How to round that is its own choice. */
    public interface SpanVisitor {
        void visit(int row, double left, double right);
    }

    private Scanlines() {}

    /** From the top and from the left, on the rows from {@code firstRow} up to, but not including, {@code endRow}. */
    public static void fill(List<Ring> rings, int firstRow, int endRow, SpanVisitor visitor) {
        int first = endRow;
        int end = firstRow;
        for (Ring ring : rings) {
            Bounds bounds = ring.bounds();
            first = Math.min(first, firstCentreFrom(bounds.minY(), firstRow, endRow));
            end = Math.max(end, firstCentreFrom(bounds.maxY(), firstRow, endRow));
        }
        double[][] rows = first < end ? crossings(rings, first, end) : new double[0][];
        for (int row = 0; row < rows.length; row++) {
            for (int i = 1; i < rows[row].length; i += 2) {
                visitor.visit(first + row, rows[row][i - 1], rows[row][i]);
            }
        }
    }

    /** For each of those rows, the sorted places where it enters and leaves the rings. */
    public static double[][] crossings(List<Ring> rings, int firstRow, int endRow) {
        double[][] rows = new double[endRow - firstRow][];
        int[] counts = new int[rows.length];
        for (Ring ring : rings) {
            Point from = ring.size() == 0 ? Point.ORIGIN : ring.point(-1);
            for (Point to : ring.points()) {
                int end = firstCentreFrom(Math.max(from.y(), to.y()), firstRow, endRow);
                for (int row = firstCentreFrom(Math.min(from.y(), to.y()), firstRow, endRow); row < end; row++) {
                    int at = row - firstRow;
                    if (counts[at] == 0) {
                        rows[at] = new double[2];
                    } else if (counts[at] == rows[at].length) {
                        rows[at] = Arrays.copyOf(rows[at], 2 * counts[at]);
                    }
                    rows[at][counts[at]++] = crossing(from, to, row + 0.5);
                }
                from = to;
            }
        }
        for (int at = 0; at < rows.length; at++) {
            rows[at] = counts[at] == 0 ? new double[0] : Arrays.copyOf(rows[at], counts[at]);
            Arrays.sort(rows[at]);
        }
        return rows;
    }

    /** The x at which an edge crosses a level line, or NaN if it does not. Its upper end counts, and its lower does not. */
    public static double crossing(Point from, Point to, double y) {
        return (from.y() > y) == (to.y() > y)
                ? Double.NaN
                : from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
    }

    /** The first row or column whose centre lies at or after the coordinate, kept within the limits. */
    public static int firstCentreFrom(double coordinate, int least, int most) {
        return Math.max(least, Math.min(most, (int) Math.ceil(coordinate - 0.5)));
    }
}
