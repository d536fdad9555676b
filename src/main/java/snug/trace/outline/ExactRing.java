package snug.trace.outline;

import java.util.Arrays;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;

/** The corners of one pixel staircase. Going round it, the solid side is where the cross product is positive. */
public final class ExactRing {
    /** The parent of an island that lies in no hole. */
    public static final int NONE = -1;

    private final int[] coordinates;
    private final long signedArea;
    private final int parent;
    private final int width;
    private final int height;

    /** Takes over the array, which holds x and y of each corner in turn. */
    public ExactRing(int[] coordinates, long signedArea, int parent) {
        this.coordinates = coordinates;
        this.signedArea = signedArea;
        this.parent = parent;
        width = extent(coordinates, 0);
        height = extent(coordinates, 1);
    }

    private static int extent(int[] coordinates, int axis) {
        int least = coordinates[axis];
        int most = least;
        for (int i = axis; i < coordinates.length; i += 2) {
            least = Math.min(least, coordinates[i]);
            most = Math.max(most, coordinates[i]);
        }
        return most - least;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int size() {
        return coordinates.length / 2;
    }

    /** The index may be {@link #size}, which is the first corner again. */
    public int x(int corner) {
        return coordinates[2 * corner == coordinates.length ? 0 : 2 * corner];
    }

    public int y(int corner) {
        return coordinates[2 * corner == coordinates.length ? 1 : 2 * corner + 1];
    }

    public Point corner(int corner) {
        return new Point(x(corner), y(corner));
    }

    /** The length of the straight run that leaves the corner. */
    public int runLength(int corner) {
        return Math.abs(x(corner + 1) - x(corner)) + Math.abs(y(corner + 1) - y(corner));
    }

    /** The centre of the first pixel that the ring encloses, in reading order. */
    public Point firstPixel() {
        return new Point(x(0) + 0.5, isHole() ? y(0) - 0.5 : y(0) + 0.5);
    }

    public boolean isHole() {
        return signedArea < 0;
    }

    /** All that the ring encloses, whatever lies in it. */
    public long area() {
        return Math.abs(signedArea);
    }

    /** The index of the ring that directly encloses this one. It is always lower than this ring's own. */
    public int parent() {
        return parent;
    }

    ExactRing withParent(int index) {
        return new ExactRing(coordinates, signedArea, index);
    }

    boolean encloses(Point point) {
        boolean inside = false;
        for (int i = 0; i < size(); i++) {
            inside ^= y(i) > point.y() != y(i + 1) > point.y() && point.x() < x(i);
        }
        return inside;
    }

    Ring toRing() {
        Point[] corners = new Point[size()];
        Arrays.setAll(corners, this::corner);
        return new Ring(List.of(corners));
    }
}
