package snug.trace;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import snug.geometry.Point;
import snug.geometry.Segment;

/** Finds the segments near a place, by the square cells that each runs through. Not for use by two threads. */
final class SegmentGrid {
    private final List<Segment> segments;
    private final double cellSize;
    private final int columns;
    private final int rows;
    // Each cell heads a linked list of entries. Entry 0 is none, and an entry is its segment and the next entry.
    private final int[] heads;
    private int[] entries = new int[64];
    private int entriesEnd = 2;
    private final int[] lastQuery;
    private int query;

    SegmentGrid(List<Segment> segments, int width, int height) {
        this.segments = segments;
        double length = 0;
        for (Segment segment : segments) {
            length += segment.length();
        }
        int count = Math.max(1, segments.size());
        cellSize = Math.max(2, Math.max(length / count, Math.sqrt((double) width * height / count) / 2));
        columns = (int) (width / cellSize) + 1;
        rows = (int) (height / cellSize) + 1;
        heads = new int[columns * rows];
        lastQuery = new int[segments.size()];
        for (int i = 0; i < segments.size(); i++) {
            int segment = i;
            forEachCell(segments.get(i), 0, cell -> enter(cell, segment));
        }
    }

    private void enter(int cell, int segment) {
        if (entriesEnd == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entriesEnd);
        }
        entries[entriesEnd] = segment;
        entries[entriesEnd + 1] = heads[cell];
        heads[cell] = entriesEnd;
        entriesEnd += 2;
    }

    /** Gives the index of every segment within the margin of this one, once, and of some others. */
    void forEachNear(Segment segment, double margin, IntConsumer visitor) {
        query++;
        forEachCell(segment, margin, cell -> {
            for (int entry = heads[cell]; entry != 0; entry = entries[entry + 1]) {
                if (lastQuery[entries[entry]] != query) {
                    lastQuery[entries[entry]] = query;
                    visitor.accept(entries[entry]);
                }
            }
        });
    }

    /** There must be at least one segment. */
    Segment nearest(Point point) {
        Segment[] nearest = {segments.get(0)};
        double[] least = {nearest[0].distanceTo(point)};
        for (double margin = cellSize / 2; ; margin *= 2) {
            forEachNear(new Segment(point, point), margin, index -> {
                double distance = segments.get(index).distanceTo(point);
                if (distance < least[0]) {
                    least[0] = distance;
                    nearest[0] = segments.get(index);
                }
            });
            if (least[0] <= margin) {
                return nearest[0];
            }
        }
    }

    private void forEachCell(Segment segment, double margin, IntConsumer visitor) {
        Point top = segment.from().y() <= segment.to().y() ? segment.from() : segment.to();
        Point bottom = segment.from().y() <= segment.to().y() ? segment.to() : segment.from();
        double reach = margin + Track.ROUNDING;
        double slope = (bottom.x() - top.x()) / (bottom.y() - top.y());
        int firstRow = cell(top.y() - reach, rows);
        int lastRow = cell(bottom.y() + reach, rows);
        for (int row = firstRow; row <= lastRow; row++) {
            double above = row * cellSize - reach;
            double below = (row + 1) * cellSize + reach;
            double enters = row == firstRow || above <= top.y() ? top.x() : top.x() + slope * (above - top.y());
            double leaves = row == lastRow || below >= bottom.y() ? bottom.x() : top.x() + slope * (below - top.y());
            int lastColumn = cell(Math.max(enters, leaves) + reach, columns);
            for (int column = cell(Math.min(enters, leaves) - reach, columns); column <= lastColumn; column++) {
                visitor.accept(row * columns + column);
            }
        }
    }

    private int cell(double coordinate, int count) {
        return Math.max(0, Math.min(count - 1, (int) (coordinate / cellSize)));
    }
}
