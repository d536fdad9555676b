package snug.geometry;

import java.util.Arrays;
import java.util.List;

/**
 * Finds the numbered segments that may meet a given one. Its lines follow the density of the vertices, so fine
 * detail and one far vertex can share a grid. Not for several threads.
 */
public final class SegmentGrid {
    private static final double FEWEST_CELLS_PER_POINT = 0.5;
    private static final double MOST_CELLS_PER_POINT = 16;
    private static final int SAMPLES_PER_LINE = 4;
    private static final double ROUNDING_SLACK = 1e-9;

    private final double[] columnEnds;
    private final double[] rowEnds;

    /** Each cell is a linked list of entries, from its latest. Entry 0 ends a list. */
    private final int[] latestEntry;

    private int[] entrySegment = new int[64];
    private int[] earlierEntry = new int[64];
    private int entries = 1;

    private int[] cells = new int[16];
    private int[] found = new int[16];
    private int[] lastFoundBy = new int[16];
    private int queries;

    /** An empty grid that suits segments like those of the path, which needs at least one point. */
    public SegmentGrid(List<Point> path) {
        Bounds bounds = Bounds.around(path);
        double across = 1;
        double down = 1;
        for (int i = 1; i < path.size(); i++) {
            across += Math.abs(path.get(i).x() - path.get(i - 1).x()) / Math.max(bounds.width(), Double.MIN_NORMAL);
            down += Math.abs(path.get(i).y() - path.get(i - 1).y()) / Math.max(bounds.height(), Double.MIN_NORMAL);
        }
        // A cell is about as wide and as high as an average edge: long and thin between the teeth of a comb.
        double cellsPerPoint =
                Math.max(FEWEST_CELLS_PER_POINT, Math.min(MOST_CELLS_PER_POINT, path.size() / across / down));
        int count = 1 + (int) (cellsPerPoint * path.size());
        int columns = (int) Math.max(1, Math.min(Math.min(count, path.size()), Math.sqrt(count * down / across)));
        columnEnds = quantiles(path, columns, new Point(1, 0));
        rowEnds = quantiles(path, Math.min(path.size(), count / columns), new Point(0, 1));
        latestEntry = new int[(columnEnds.length + 1) * (rowEnds.length + 1)];
    }

    /** A grid that holds each of the points, at least one, under its index. */
    public static SegmentGrid ofPoints(List<Point> points) {
        SegmentGrid grid = new SegmentGrid(points);
        for (int i = 0; i < points.size(); i++) {
            grid.add(i, points.get(i), points.get(i));
        }
        return grid;
    }

    /** A segment that has moved may be added again under its number. */
    public void add(int segment, Point from, Point to) {
        lastFoundBy = room(lastFoundBy, segment);
        int count = cellsAlong(from, to);
        entrySegment = room(entrySegment, entries + count);
        earlierEntry = room(earlierEntry, entries + count);
        for (int i = 0; i < count; i++) {
            entrySegment[entries] = segment;
            earlierEntry[entries] = latestEntry[cells[i]];
            latestEntry[cells[i]] = entries++;
        }
    }

    /** The numbers of all segments that meet this one, and of some that only come near; each once. */
    public int[] along(Point from, Point to) {
        return segmentsIn(cellsAlong(from, to));
    }

    /** The numbers of all segments that reach into the bounds, and of some that only come near; each once. */
    public int[] within(Bounds bounds) {
        int count = 0;
        for (int column = slot(columnEnds, bounds.minX()); column <= slot(columnEnds, bounds.maxX()); column++) {
            count = appendCells(count, column, bounds.minY(), bounds.maxY());
        }
        return segmentsIn(count);
    }

    private int[] segmentsIn(int cellCount) {
        queries++;
        int count = 0;
        for (int i = 0; i < cellCount; i++) {
            for (int entry = latestEntry[cells[i]]; entry != 0; entry = earlierEntry[entry]) {
                int segment = entrySegment[entry];
                if (lastFoundBy[segment] != queries) {
                    lastFoundBy[segment] = queries;
                    found = room(found, count);
                    found[count++] = segment;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    private int cellsAlong(Point from, Point to) {
        Point left = from.x() <= to.x() ? from : to;
        Point right = from.x() <= to.x() ? to : from;
        int last = slot(columnEnds, right.x());
        double slack = ROUNDING_SLACK * (Math.abs(left.y()) + Math.abs(right.y()));
        double entering = left.y();
        int count = 0;
        for (int column = slot(columnEnds, left.x()); column <= last; column++) {
            double leaving = column == last
                    ? right.y()
                    : left.y() + (right.y() - left.y()) * ((columnEnds[column] - left.x()) / (right.x() - left.x()));
            count = appendCells(
                    count, column, Math.min(entering, leaving) - slack, Math.max(entering, leaving) + slack);
            entering = leaving;
        }
        return count;
    }

    private int appendCells(int count, int column, double minY, double maxY) {
        int row = slot(rowEnds, minY);
        int end = count;
        do {
            cells = room(cells, end);
            cells[end++] = column * (rowEnds.length + 1) + row;
        } while (row < rowEnds.length && rowEnds[row++] <= maxY);
        return end;
    }

    /** How many of the sorted ends are at or before the value. */
    private static int slot(double[] ends, double value) {
        int low = 0;
        int high = ends.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static double[] quantiles(List<Point> path, int parts, Point axis) {
        double[] samples = new double[parts * SAMPLES_PER_LINE];
        for (int i = 0; i < samples.length; i++) {
            samples[i] =
                    path.get((int) ((long) i * path.size() / samples.length)).dot(axis);
        }
        Arrays.sort(samples);
        double[] ends = new double[parts - 1];
        int count = 0;
        for (int i = SAMPLES_PER_LINE; i < samples.length; i += SAMPLES_PER_LINE) {
            if (count == 0 || samples[i] > ends[count - 1]) {
                ends[count++] = samples[i];
            }
        }
        return Arrays.copyOf(ends, count);
    }

    private static int[] room(int[] array, int index) {
        return index < array.length ? array : Arrays.copyOf(array, 2 * index);
    }
}
