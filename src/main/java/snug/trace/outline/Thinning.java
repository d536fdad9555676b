package snug.trace.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.batch.Cancellation;

/**
 * Drops what is thinner than a size, such as grass, hair and swords. What stays is what a square of that size can reach,
 * which keeps floors flat; the slanted limbs that a disc of that size fits into; and the corners of both.
 */
final class Thinning {
    /** A tip whose two sides are longer than this many sizes together is a spike, and no corner. */
    private static final int LONGEST_CORNER = 6;

    private final Mask art;
    private final int size;
    private final int[][] runs;

    private Thinning(Mask art, int size) {
        this.art = art;
        this.size = size;
        int[] counts = new int[art.height()];
        art.forEachRun((y, from, to) -> counts[y] += 2);
        runs = new int[art.height()][];
        Arrays.setAll(runs, y -> new int[counts[y]]);
        art.forEachRun((y, from, to) -> {
            runs[y][runs[y].length - counts[y]--] = from;
            runs[y][runs[y].length - counts[y]--] = to;
        });
    }

    /** The pixels to drop. There are none in art that is thin all over. */
    static Mask thinParts(Mask art, double thickness) {
        Mask none = new Mask(art.width(), art.height());
        if (thickness <= 1 || thickness > Math.min(art.width(), art.height())) {
            return none;
        }
        Thinning thinning = new Thinning(art, (int) Math.ceil(thickness));
        Mask thick = thinning.thickParts();
        return thick.solidCount() == 0 ? none : thinning.withoutCorners(art.minus(thick), thick);
    }

    private Mask thickParts() {
        int[] square = new int[size];
        int[] disc = new int[size];
        Arrays.setAll(disc, row -> {
            double down = row + 0.5 - size / 2.0;
            return (int) Math.ceil(size / 2.0 - Math.sqrt(size * size / 4.0 - down * down) - 0.5);
        });
        Mask thick = swept(places(square), square);
        Mask places = places(disc);
        // A disc also bulges into the foot of every tuft, but there its centre stays under the floor.
        Mask bulges = swept(places, disc).minus(thick);
        places.forEachRun((y, from, to) -> {
            for (int x = from; x < to; x++) {
                bulges.movePart(x + size / 2, y + size / 2, thick);
            }
        });
        return thick;
    }

    /** Where the top left of a probe can lie. Each row of the probe is inset from both sides of its square. */
    private Mask places(int[] insets) {
        Mask places = new Mask(art.width(), art.height());
        for (int y = 0; y + size <= art.height(); y++) {
            Cancellation.check();
            int[] open = {0, art.width()};
            for (int i = 0; i < size && open.length > 0; i++) {
                // The widest row first, as it rules out most.
                int row = (i + size / 2) % size;
                open = narrowed(open, runs[y + row], insets[row]);
            }
            for (int i = 0; i < open.length; i += 2) {
                places.fill(y, open[i], open[i + 1], true);
            }
        }
        return places;
    }

    private int[] narrowed(int[] open, int[] row, int inset) {
        int[] left = new int[open.length + row.length];
        int count = 0;
        for (int i = 0, run = 0; i < open.length && run < row.length; ) {
            int end = row[run + 1] - size + inset + 1;
            left[count] = Math.max(open[i], row[run] - inset);
            left[count + 1] = Math.min(open[i + 1], end);
            count += left[count] < left[count + 1] ? 2 : 0;
            if (open[i + 1] < end) {
                i += 2;
            } else {
                run += 2;
            }
        }
        return Arrays.copyOf(left, count);
    }

    private Mask swept(Mask places, int[] insets) {
        Mask swept = new Mask(art.width(), art.height());
        places.forEachRun((y, from, to) -> {
            Cancellation.check();
            for (int row = 0; row < size; row++) {
                swept.fill(y + row, from + insets[row], to - 1 + size - insets[row], true);
            }
        });
        return swept;
    }

    /** The parts of the rest that show, anywhere along the outline, as something other than a corner. */
    private Mask withoutCorners(Mask rest, Mask thick) {
        Mask thin = new Mask(art.width(), art.height());
        for (ExactRing ring : RingTracer.trace(art, true)) {
            Cancellation.check();
            Walk walk = new Walk(ring);
            int first = 0;
            while (first < walk.length() && !thick.solid(walk.pixel(first))) {
                first++;
            }
            for (int start = first, end; start < first + walk.length(); start = end + 1) {
                end = start;
                while (end < first + walk.length() && !thick.solid(walk.pixel(end))) {
                    end++;
                }
                if (end > start && (end - start == walk.length() || !isCorner(walk, start, end))) {
                    for (int step = start; step < end; step++) {
                        rest.movePart(
                                (int) walk.pixel(step).x(),
                                (int) walk.pixel(step).y(),
                                thin);
                    }
                }
            }
        }
        return thin;
    }

    /** A corner carries on the two edges that lead to it, with no hollow at its foot as a tuft has. */
    private boolean isCorner(Walk walk, int start, int end) {
        int lead = Math.min(Math.max(size, 4), (walk.length() - (end - start)) / 2);
        Point from = walk.corner(start);
        Point chord = walk.corner(end).minus(from);
        if (end - start > LONGEST_CORNER * size
                || chord.cross(walk.corner(start - lead).minus(from)) <= 0
                || chord.cross(walk.corner(end + lead).minus(from)) <= 0) {
            return false;
        }
        List<Point> path = IntStream.rangeClosed(start - lead, end + lead)
                .mapToObj(walk::corner)
                .toList();
        Ring hull = Hull.of(path);
        return path.stream().allMatch(point -> hull.distanceTo(point) < Math.sqrt(2));
    }

    /** A ring, one pixel's side at a time. Steps wrap around. */
    private static final class Walk {
        private final List<Point> corners = new ArrayList<>();

        Walk(ExactRing ring) {
            for (int i = 0; i < ring.size(); i++) {
                int dx = Integer.signum(ring.x(i + 1) - ring.x(i));
                int dy = Integer.signum(ring.y(i + 1) - ring.y(i));
                for (int step = 0; step < ring.runLength(i); step++) {
                    corners.add(new Point(ring.x(i) + step * dx, ring.y(i) + step * dy));
                }
            }
        }

        int length() {
            return corners.size();
        }

        Point corner(int step) {
            return corners.get(Math.floorMod(step, corners.size()));
        }

        /** The centre of the solid pixel beside a step. */
        Point pixel(int step) {
            Point from = corner(step);
            Point along = corner(step + 1).minus(from);
            return new Point(from.x() + (along.x() - along.y()) / 2, from.y() + (along.y() + along.x()) / 2);
        }
    }
}
