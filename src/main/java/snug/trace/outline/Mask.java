package snug.trace.outline;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Scanlines;
import snug.image.AlphaMap;
import snug.io.batch.Cancellation;
import snug.trace.Stroke;

/** Which pixels of a sprite are solid. It does not change once it has left this package. */
public final class Mask {
    private final int width;
    private final int height;
    // One spare bit ends each row, so that no run of solid pixels reaches into the next.
    private final BitSet bits;

    /** A clear mask. */
    Mask(int width, int height) {
        this(width, height, new BitSet((width + 1) * height));
    }

    private Mask(int width, int height, BitSet bits) {
        this.width = width;
        this.height = height;
        this.bits = bits;
    }

    /** Receives the solid pixels of row {@code y} from {@code from} up to, but not including, {@code to}. */
    public interface RunVisitor {
        void visit(int y, int from, int to);
    }

    /** The pixels whose alpha is above the cutoff, changed by each stroke in turn. */
    public static Mask of(AlphaMap alpha, int cutoff, List<Stroke> brush) {
        Mask mask = new Mask(alpha.width(), alpha.height());
        for (int y = 0; y < mask.height; y++) {
            Cancellation.check();
            mask.readRow(alpha.bytes(), y, cutoff);
        }
        for (Stroke stroke : brush) {
            Brush.paint(mask, stroke);
        }
        return mask;
    }

    /** The pixels whose centres lie in the rings, by the even-odd rule. */
    public static Mask filling(int width, int height, List<Ring> rings) {
        Mask mask = new Mask(width, height);
        Scanlines.fill(
                rings,
                0,
                height,
                (y, left, right) -> mask.fill(y, (int) Math.rint(left), (int) Math.rint(right), true));
        return mask;
    }

    private void readRow(byte[] alpha, int y, int cutoff) {
        int start = y * width;
        int end = start + width;
        int at = start;
        while (at < end) {
            int from = at;
            boolean solid = (alpha[at] & 0xFF) > cutoff;
            do {
                at = nextChange(alpha, at, end);
            } while (at < end && (alpha[at] & 0xFF) > cutoff == solid);
            if (solid) {
                bits.set(from + y, at + y);
            }
        }
    }

    /** Comparing the row with itself, one pixel on, skips flat colour many bytes at a time. */
    private static int nextChange(byte[] alpha, int at, int end) {
        if (at + 1 == end || alpha[at] != alpha[at + 1]) {
            return at + 1;
        }
        int same = Arrays.mismatch(alpha, at, end - 1, alpha, at + 1, end);
        return same < 0 ? end : at + same + 1;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** False outside the image. */
    public boolean solid(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && bits.get(y * (width + 1) + x);
    }

    /** For the pixel that the point lies in. */
    public boolean solid(Point point) {
        return solid((int) Math.floor(point.x()), (int) Math.floor(point.y()));
    }

    public long solidCount() {
        return bits.cardinality();
    }

    /** One bit a pixel, rows from the top, each padded to whole bytes, high bit first. */
    public byte[] packedRows() {
        int rowBytes = (width + 7) / 8;
        byte[] packed = new byte[rowBytes * height];
        forEachRun((y, from, to) -> {
            for (int x = from; x < to; x++) {
                packed[y * rowBytes + x / 8] |= (byte) (0x80 >> (x % 8));
            }
        });
        return packed;
    }

    Mask copy() {
        return new Mask(width, height, (BitSet) bits.clone());
    }

    /** Row by row from the top, and from the left. */
    public void forEachRun(RunVisitor visitor) {
        int from = bits.nextSetBit(0);
        while (from >= 0) {
            int to = bits.nextClearBit(from);
            int y = from / (width + 1);
            int rowStart = y * (width + 1);
            visitor.visit(y, from - rowStart, to - rowStart);
            from = bits.nextSetBit(to);
        }
    }

    /** Sets a run of pixels, as far as it lies in the image. */
    void fill(int y, int from, int to, boolean solid) {
        int left = Math.max(0, from);
        int right = Math.min(width, to);
        if (y >= 0 && y < height && left < right) {
            bits.set(y * (width + 1) + left, y * (width + 1) + right, solid);
        }
    }

    /** Inverts a run of pixels. */
    void flip(int y, int from, int to) {
        bits.flip(y * (width + 1) + from, y * (width + 1) + to);
    }

    /** The pixels of a rectangle, as far as it lies in the image. */
    public Mask part(int left, int top, int across, int down) {
        Mask part = new Mask(Math.min(across, width - left), Math.min(down, height - top));
        for (int y = 0; y < part.height; y++) {
            for (int x = 0; x < part.width; x++) {
                part.bits.set(y * (part.width + 1) + x, solid(left + x, top + y));
            }
        }
        return part;
    }

    Mask minus(Mask other) {
        Mask rest = copy();
        rest.bits.andNot(other.bits);
        return rest;
    }

    /** Moves a pixel, if it is solid, and all that share sides with it in turn, to another mask of the same size. */
    void movePart(int x, int y, Mask to) {
        if (!solid(x, y)) {
            return;
        }
        Deque<Integer> due = new ArrayDeque<>(List.of(y * (width + 1) + x));
        while (!due.isEmpty()) {
            int at = due.pop();
            if (bits.get(at)) {
                int from = bits.previousClearBit(at) + 1;
                int end = bits.nextClearBit(at);
                bits.clear(from, end);
                to.bits.set(from, end);
                for (int rows = -1; rows <= 1; rows += 2) {
                    int first = from + rows * (width + 1);
                    for (int i = Math.max(0, first); i < first + end - from; i++) {
                        if (bits.get(i) && (i == first || !bits.get(i - 1))) {
                            due.push(i);
                        }
                    }
                }
            }
        }
    }
}
