package snug.trace.outline;

import snug.io.batch.Cancellation;

/** Grows and shrinks art. A pixel changes when its centre is within the distance of a pixel of the other kind. */
final class Growth {
    private Growth() {}

    /** A negative distance shrinks. Growth stops at the image's border, and shrinking starts there too. */
    static Mask apply(Mask mask, double distance) {
        double radius = Math.min(Math.abs(distance), mask.width() + mask.height());
        if (radius < 0.5) {
            return mask;
        }
        int[] reach = new int[(int) (radius + 0.5) + 1];
        for (int rows = 0; rows < reach.length; rows++) {
            double gap = Math.max(0, rows - 0.5);
            reach[rows] = (int) (Math.sqrt(radius * radius - gap * gap) + 0.5);
        }
        Mask changed = mask.copy();
        boolean solid = distance > 0;
        (solid ? mask : inverse(mask)).forEachRun((y, from, to) -> {
            Cancellation.check();
            for (int rows = 1 - reach.length; rows < reach.length; rows++) {
                changed.fill(y + rows, from - reach[Math.abs(rows)], to + reach[Math.abs(rows)], solid);
            }
        });
        if (!solid) {
            clearBorder(changed, reach[0]);
        }
        return changed;
    }

    private static Mask inverse(Mask mask) {
        Mask inverse = mask.copy();
        for (int y = 0; y < mask.height(); y++) {
            inverse.flip(y, 0, mask.width());
        }
        return inverse;
    }

    private static void clearBorder(Mask mask, int depth) {
        for (int y = 0; y < mask.height(); y++) {
            mask.fill(y, 0, y < depth || y >= mask.height() - depth ? mask.width() : depth, false);
            mask.fill(y, mask.width() - depth, mask.width(), false);
        }
    }
}
