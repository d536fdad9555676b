package snug.trace.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import snug.io.batch.Cancellation;

/**
 * Marching squares on runs of pixels, so that the work follows the outline's length and not the image's area.
 *
 * <p>Each run has two walls, one pixel high. A wall with an even index is a run's left end, and the outline goes up
 * it; one with an odd index is a right end, and the outline goes down it.
 */
final class RingTracer {
    private final int height;
    private final int[] firstWallOfRow;
    private int[] wallX = new int[256];
    private int wallCount;
    private int[] corners = new int[256];

    private RingTracer(Mask mask) {
        height = mask.height();
        firstWallOfRow = new int[height + 2];
        mask.forEachRun(this::addRun);
        for (int y = 1; y < firstWallOfRow.length; y++) {
            firstWallOfRow[y] = Math.max(firstWallOfRow[y], firstWallOfRow[y - 1]);
        }
    }

    /** Every ring, in the order in which a scan from the top left meets them. */
    static List<ExactRing> trace(Mask mask, boolean joinAtCorners) {
        RingTracer tracer = new RingTracer(mask);
        int[] next = new int[tracer.wallCount];
        for (int y = 0; y <= tracer.height; y++) {
            tracer.linkAlongLine(y, next, joinAtCorners);
        }
        return tracer.rings(next);
    }

    private void addRun(int y, int from, int to) {
        if (wallCount == wallX.length) {
            wallX = Arrays.copyOf(wallX, 2 * wallCount);
        }
        wallX[wallCount++] = from;
        wallX[wallCount++] = to;
        firstWallOfRow[y + 1] = wallCount;
    }

    /** The walls that end on a line between two rows pair off from left to right. */
    private void linkAlongLine(int y, int[] next, boolean joinAtCorners) {
        int above = firstWallOfRow[Math.max(0, y - 1)];
        int firstBelow = firstWallOfRow[y];
        int below = firstBelow;
        int end = firstWallOfRow[y + 1];
        int waiting = -1;
        while (above < firstBelow || below < end) {
            int order = above == firstBelow ? 1 : below == end ? -1 : wallX[above] - wallX[below];
            boolean takeAbove = order < 0 || (order == 0 && goesUp(above) == joinAtCorners);
            int wall = takeAbove ? above++ : below++;
            if (waiting < 0) {
                waiting = wall;
            } else {
                boolean leavesLine = goesUp(wall) == takeAbove;
                next[leavesLine ? waiting : wall] = leavesLine ? wall : waiting;
                waiting = -1;
            }
        }
    }

    private List<ExactRing> rings(int[] next) {
        List<ExactRing> rings = new ArrayList<>();
        int[] ringOfWall = new int[wallCount];
        Arrays.fill(ringOfWall, ExactRing.NONE);
        for (int y = 0; y < height; y++) {
            Cancellation.check();
            for (int wall = firstWallOfRow[y]; wall < firstWallOfRow[y + 1]; wall++) {
                if (ringOfWall[wall] == ExactRing.NONE) {
                    int left = wall == firstWallOfRow[y] ? ExactRing.NONE : ringOfWall[wall - 1];
                    boolean sibling = left != ExactRing.NONE && rings.get(left).isHole() != goesUp(wall);
                    ringOfWall[wall] = rings.size();
                    rings.add(follow(
                            wall, y, next, ringOfWall, sibling ? rings.get(left).parent() : left));
                }
            }
        }
        return rings;
    }

    private ExactRing follow(int first, int row, int[] next, int[] ringOfWall, int parent) {
        int count = 0;
        long area = 0;
        int y = goesUp(first) ? row + 1 : row;
        int wall = first;
        do {
            int step = goesUp(wall) ? -1 : 1;
            y += step;
            area += (long) step * wallX[wall];
            ringOfWall[wall] = ringOfWall[first];
            if (wallX[next[wall]] != wallX[wall]) {
                if (count == corners.length) {
                    corners = Arrays.copyOf(corners, 2 * count);
                }
                corners[count++] = wallX[wall];
                corners[count++] = y;
                corners[count++] = wallX[next[wall]];
                corners[count++] = y;
            }
            wall = next[wall];
        } while (wall != first);
        return new ExactRing(Arrays.copyOf(corners, count), area, parent);
    }

    private static boolean goesUp(int wall) {
        return (wall & 1) == 0;
    }
}
