package snug.trace;

import java.util.Arrays;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;

/** The corners of one pixel staircase. Going round it, the solid side is where the cross product is positive. */
final class ExactRing {
    /** The parent of an island that lies in no hole. */
    static final int NONE = -1;

    private final int[] coordinates;
    private final long signedArea;
    private final int parent;
    private final int width;
    private final int height;

    /** Takes over the array, which holds x and y of each corner in turn. */
    ExactRing(int[] coordinates, long signedArea, int parent) {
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

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int size() {
        return coordinates.length / 2;
    }

    /** The index may be {@link #size}, which is the first corner again. */
    int x(int corner) {
        return coordinates[2 * corner == coordinates.length ? 0 : 2 * corner];
    }

    int y(int corner) {
        return coordinates[2 * corner == coordinates.length ? 1 : 2 * corner + 1];
    }

    Point corner(int corner) {
        return new Point(x(corner), y(corner));
    }

    /** The length of the straight run that leaves the corner. */
    int runLength(int corner) {
        return Math.abs(x(corner + 1) - x(corner)) + Math.abs(y(corner + 1) - y(corner));
    }

    /** The centre of the first pixel that the ring encloses, in reading order. */
    Point firstPixel() {
        return new Point(x(0) + 0.5, isHole() ? y(0) - 0.5 : y(0) + 0.5);
    }

    boolean isHole() {
        return signedArea < 0;
    }

    /** All that the ring encloses, whatever lies in it. */
    long area() {
        return Math.abs(signedArea);
    }

    /** The index of the ring that directly encloses this one. It is always lower than this ring's own. */
    int parent() {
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
