package snug.trace.outline;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import snug.geometry.Point;

/** The places on an exact outline that a fit must respect: flat floors, and corners where the art touches itself. */
public final class Landmarks {
    private static final int ALWAYS_LONG = 24;
    private static final int SHORTEST_LEDGE = 12;

    private final int width;
    private final int height;
    private final double longAcross;
    private final double longDown;
    /** The corners that the outline passes twice, by {@link #key}, sorted. */
    private final int[] contacts;

    Landmarks(int width, int height, List<ExactRing> rings) {
        this.width = width;
        this.height = height;
        BitSet columns = new BitSet(width + 1);
        BitSet corners = new BitSet((width + 1) * (height + 1));
        BitSet twice = new BitSet();
        for (ExactRing ring : rings) {
            note(ring, columns, corners, twice);
        }
        longAcross = longRun(columns.length() - 1 - columns.nextSetBit(0));
        longDown = longRun((corners.length() - 1) / (width + 1) - corners.nextSetBit(0) / (width + 1));
        contacts = twice.stream().toArray();
    }

    private void note(ExactRing ring, BitSet columns, BitSet corners, BitSet twice) {
        for (int i = 0; i < ring.size(); i++) {
            int key = key(ring.x(i), ring.y(i));
            (corners.get(key) ? twice : corners).set(key);
            columns.set(ring.x(i));
        }
    }

    private static double longRun(int extent) {
        return Math.min(extent / 2.0, Math.max(ALWAYS_LONG, extent / 4.0));
    }

    private int key(int x, int y) {
        return y * (width + 1) + x;
    }

    public boolean hasContacts() {
        return contacts.length > 0;
    }

    /** Whether the art touches itself at the pixel corner nearest to the point. */
    public boolean isContact(Point point) {
        return hasContacts()
                && Arrays.binarySearch(contacts, key((int) Math.rint(point.x()), (int) Math.rint(point.y()))) >= 0;
    }

    /** Whether the run that leaves the corner is long enough to be a floor, a wall or the side of a tile. */
    public boolean isFloor(ExactRing ring, int corner) {
        boolean across = ring.y(corner) == ring.y(corner + 1);
        int length = ring.runLength(corner);
        return length >= (across ? longAcross : longDown)
                || (!ring.isHole() && isLongForItsIsland(ring, length, across ? ring.width() : ring.height()))
                || (4 * length >= (across ? width : height) && isOnBorder(ring, corner));
    }

    /** A ledge or a crate needs its flat top however large the scene around it is. */
    private static boolean isLongForItsIsland(ExactRing island, int length, int extent) {
        return island.size() == 4 || length >= Math.max(SHORTEST_LEDGE, longRun(extent));
    }

    public boolean hasFloors(List<ExactRing> rings) {
        return rings.stream().anyMatch(ring -> IntStream.range(0, ring.size()).anyMatch(i -> isFloor(ring, i)));
    }

    public boolean isOnBorder(ExactRing ring, int corner) {
        return ring.y(corner) == ring.y(corner + 1) ? ring.y(corner) % height == 0 : ring.x(corner) % width == 0;
    }

    /** A ring that fills a corner of its image, with a floor from there, is likely to butt against others. */
    public boolean isTile(ExactRing ring) {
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
