package snug.trace.shape;

import java.util.Arrays;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Scanlines;

/**
 * What it is worth to cover each place, on evenly spaced rows across art that is centred on the origin: 1 for a unit of
 * art, and less than 0 for empty space. The shapes that are worth most get the least area wrong. Immutable.
 */
final class Worth {
    /** A row with more stretches than this, as in noise, is blurred, so that no art is slow. */
    private static final int MOST_STRETCHES = 32;

    /** A stretch is three numbers: where it ends, its worth per unit, and the row's running sum extended back to 0. */
    private static final int STRIDE = 3;

    private final double top;
    private final double rowHeight;
    private final double empty;
    private final int[] firstOfRow;
    private double[] stretches;
    private int used;

    /** Hears of a stretch of a row. */
    interface Visitor {
        void visit(int row, double left, double right);
    }

    private Worth(double top, double rowHeight, double empty, int rows, int capacity) {
        this.top = top;
        this.rowHeight = rowHeight;
        this.empty = empty;
        firstOfRow = new int[rows + 1];
        stretches = new double[capacity];
    }

    /** @param spill what a unit of empty space costs */
    static Worth of(List<Ring> art, double height, int rows, double spill) {
        Worth made = new Worth(-height / 2, height / rows, -spill, rows, 4 * STRIDE * rows);
        List<Ring> inRows = art.stream()
                .map(ring -> ring.map(point -> new Point(point.x(), (point.y() - made.top) / made.rowHeight)))
                .toList();
        double[][] crossings = Scanlines.crossings(inRows, 0, rows);
        for (int row = 0; row < rows; row++) {
            made.addRow(row, crossings[row]);
        }
        return made;
    }

    private void addRow(int row, double[] crossings) {
        if (crossings.length > 2 * MOST_STRETCHES) {
            addBlurred(row, crossings);
        } else {
            for (int i = 0; i < crossings.length; i++) {
                add(row, crossings[i], i % 2 == 0 ? empty : 1);
            }
        }
        add(row, Double.MAX_VALUE, empty);
    }

    /** In equal cells about the origin, so that symmetric art stays so. */
    private void addBlurred(int row, double[] crossings) {
        double reach = Math.max(-crossings[0], crossings[crossings.length - 1]);
        double cell = 2 * reach / MOST_STRETCHES;
        add(row, -reach, empty);
        for (int i = 0; i < MOST_STRETCHES; i++) {
            double left = i * cell - reach;
            double solid = 0;
            for (int at = 0; at < crossings.length; at += 2) {
                solid += Math.max(0, Math.min(left + cell, crossings[at + 1]) - Math.max(left, crossings[at]));
            }
            add(row, left + cell, empty + (1 - empty) * solid / cell);
        }
    }

    private void add(int row, double end, double worth) {
        if (used == stretches.length) {
            stretches = Arrays.copyOf(stretches, 2 * used);
        }
        int before = used - STRIDE;
        stretches[used] = end;
        stretches[used + 1] = worth;
        stretches[used + 2] = used == firstOfRow[row]
                ? 0
                : stretches[before + 2] + (stretches[before + 1] - worth) * stretches[before];
        used += STRIDE;
        firstOfRow[row + 1] = used;
    }

    int rows() {
        return firstOfRow.length - 1;
    }

    double rowHeight() {
        return rowHeight;
    }

    /** The middle of a row. */
    double y(int row) {
        return top + (row + 0.5) * rowHeight;
    }

    /** A height, counted in rows from the top. */
    double inRows(double y) {
        return (y - top) / rowHeight;
    }

    /** The worth of a stretch of any row, per unit of height. */
    double between(int row, double left, double right) {
        return row < 0 || row >= rows() ? empty * (right - left) : sum(row, right) - sum(row, left);
    }

    private double sum(int row, double x) {
        int at = firstOfRow[row];
        while (x > stretches[at]) {
            at += STRIDE;
        }
        return stretches[at + 2] + stretches[at + 1] * x;
    }

    /** By Green's theorem, these add up to a polygon's worth over its edges. So a moved corner costs only two. */
    double ofEdge(double fromX, double fromY, double toX, double toY) {
        if (fromY >= toY) {
            return fromY == toY ? 0 : -ofEdge(toX, toY, fromX, fromY);
        }
        double start = inRows(fromY);
        double end = Math.min(inRows(toY), rows());
        double slope = (toX - fromX) * rowHeight / (toY - fromY);
        double total = 0;
        double at = Math.max(start, 0);
        for (int row = (int) at; row < end; row++) {
            double next = row + 1 < end ? row + 1 : end;
            total += (next - at) * sum(row, fromX + slope * (0.5 * (at + next) - start));
            at = next;
        }
        return total * rowHeight;
    }

    /** @param spans the left and right end of a shape on each row, equal where it misses the row */
    double ofSpans(double[] spans) {
        double total = 0;
        for (int row = 0; row < rows(); row++) {
            if (spans[2 * row] < spans[2 * row + 1]) {
                total += between(row, spans[2 * row], spans[2 * row + 1]);
            }
        }
        return total * rowHeight;
    }

    /** What is left once a shape is there: places that it covers keep the given share of their worth. */
    Worth beside(double[] spans, double share) {
        Worth left = new Worth(top, rowHeight, empty, rows(), used + 2 * STRIDE * rows());
        for (int row = 0; row < rows(); row++) {
            double from = spans[2 * row];
            double to = spans[2 * row + 1];
            double start = -Double.MAX_VALUE;
            for (int at = firstOfRow[row]; at < firstOfRow[row + 1]; at += STRIDE) {
                double end = stretches[at];
                double worth = stretches[at + 1];
                boolean meets = from < to && from < end && to > start;
                if (meets && from > start) {
                    left.add(row, from, worth);
                }
                if (meets) {
                    left.add(row, to < end ? to : end, share * worth);
                }
                if (!meets || to < end) {
                    left.add(row, end, worth);
                }
                start = end;
            }
        }
        return left;
    }

    /** Every stretch that is worth covering, from the top and from the left. */
    void forEachWanted(Visitor visitor) {
        for (int row = 0; row < rows(); row++) {
            for (int at = firstOfRow[row] + STRIDE; at < firstOfRow[row + 1]; at += STRIDE) {
                if (stretches[at + 1] > 0 && stretches[at] > stretches[at - STRIDE]) {
                    visitor.visit(row, stretches[at - STRIDE], stretches[at]);
                }
            }
        }
    }
}
