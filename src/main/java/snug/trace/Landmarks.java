package snug.trace;

import java.util.Arrays;
import java.util.List;
import snug.geometry.Point;

/** The places on an exact outline that a fit must respect: flat floors, and corners where the art touches itself. */
final class Landmarks {
    private static final int ALWAYS_LONG = 24;

    private final int width;
    private final int height;
    private final double longAcross;
    private final double longDown;
    private final long[] contacts;

    Landmarks(int width, int height, List<ExactRing> rings) {
        this.width = width;
        this.height = height;
        int corners = 0;
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (ExactRing ring : rings) {
            corners += ring.size();
            for (int i = 0; i < ring.size(); i++) {
                left = Math.min(left, ring.x(i));
                right = Math.max(right, ring.x(i));
                top = Math.min(top, ring.y(i));
                bottom = Math.max(bottom, ring.y(i));
            }
        }
        longAcross = longRun(right - left);
        longDown = longRun(bottom - top);
        contacts = contactsOf(rings, corners);
    }

    private static double longRun(int extent) {
        return Math.min(extent / 2.0, Math.max(ALWAYS_LONG, extent / 4.0));
    }

    /** The corners that the outline passes twice, sorted. */
    private static long[] contactsOf(List<ExactRing> rings, int cornerCount) {
        long[] corners = new long[cornerCount];
        int count = 0;
        for (ExactRing ring : rings) {
            for (int i = 0; i < ring.size(); i++) {
                corners[count++] = key(ring.x(i), ring.y(i));
            }
        }
        Arrays.sort(corners);
        int repeats = 0;
        for (int i = 1; i < corners.length; i++) {
            if (corners[i] == corners[i - 1]) {
                corners[repeats++] = corners[i];
            }
        }
        return Arrays.copyOf(corners, repeats);
    }

    private static long key(int x, int y) {
        return (long) y << 32 | x;
    }

    boolean hasContacts() {
        return contacts.length > 0;
    }

    /** Whether the art touches itself at the pixel corner nearest to the point. */
    boolean isContact(Point point) {
        return hasContacts()
                && Arrays.binarySearch(contacts, key((int) Math.rint(point.x()), (int) Math.rint(point.y()))) >= 0;
    }

    /** Whether the run that leaves the corner is long enough to be a floor, a wall or the side of a tile. */
    boolean isFloor(ExactRing ring, int corner) {
        boolean across = ring.y(corner) == ring.y(corner + 1);
        int length = ring.runLength(corner);
        return length >= (across ? longAcross : longDown)
                || (4 * length >= (across ? width : height) && isOnBorder(ring, corner));
    }

    boolean isOnBorder(ExactRing ring, int corner) {
        return ring.y(corner) == ring.y(corner + 1) ? ring.y(corner) % height == 0 : ring.x(corner) % width == 0;
    }

    /** A ring that fills a corner of its image, with a floor from there, is likely to butt against others. */
    boolean isTile(ExactRing ring) {
        for (int i = 0; i < ring.size(); i++) {
            if ((isImageCorner(ring.x(i), ring.y(i)) || isImageCorner(ring.x(i + 1), ring.y(i + 1)))
                    && isFloor(ring, i)) {
                return true;
            }
        }
        return false;
    }

    private boolean isImageCorner(int x, int y) {
        return (x == 0 || x == width) && (y == 0 || y == height);
    }
}
