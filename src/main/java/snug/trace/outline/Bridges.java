package snug.trace.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.io.Limits;
import snug.io.batch.Cancellation;

/** Joins islands, by filling the gap between two of them wherever it is narrow enough. */
final class Bridges {
    /** Enough to make a diagonal bridge solid, and too little to widen a level one. */
    private static final double RADIUS = 0.75;

    private final double widestGap;
    private final int cellSize;
    private final Map<Integer, List<Shore>> cells = new HashMap<>();

    /** A solid pixel beside a clear one. */
    private record Shore(int x, int y, int island) {
        Point centre() {
            return new Point(x + 0.5, y + 0.5);
        }
    }

    private Bridges(double widestGap) {
        this.widestGap = widestGap;
        cellSize = (int) Math.min(widestGap, Limits.IMAGE_SIDE) + 2;
    }

    static Mask join(ExactOutline outline, double widestGap) {
        Bridges bridges = new Bridges(Math.max(0, widestGap));
        for (int i = 0; i < outline.rings().size(); i++) {
            ExactRing ring = outline.rings().get(i);
            bridges.addShores(ring, ring.isHole() ? ring.parent() : i);
        }
        Mask mask = outline.mask();
        bridges.cells.values().forEach(cell -> bridges.paintFrom(cell, mask));
        return mask;
    }

    private void addShores(ExactRing ring, int island) {
        for (int i = 0; i < ring.size(); i++) {
            int dx = Integer.signum(ring.x(i + 1) - ring.x(i));
            int dy = Integer.signum(ring.y(i + 1) - ring.y(i));
            for (int step = 0; step < ring.runLength(i); step++) {
                int x = ring.x(i) + step * dx + (dx - dy - 1) / 2;
                int y = ring.y(i) + step * dy + (dx + dy - 1) / 2;
                cells.computeIfAbsent(key(x, y), key -> new ArrayList<>()).add(new Shore(x, y, island));
            }
        }
    }

    private int key(int x, int y) {
        return Math.floorDiv(y, cellSize) * (Limits.IMAGE_SIDE + 3) + Math.floorDiv(x, cellSize);
    }

    private void paintFrom(List<Shore> cell, Mask mask) {
        Map<Integer, List<Shore>> around = new HashMap<>();
        for (int i = 0; i < 9; i++) {
            int key = key(cell.get(0).x + (i % 3 - 1) * cellSize, cell.get(0).y + (i / 3 - 1) * cellSize);
            for (Shore shore : cells.getOrDefault(key, List.of())) {
                around.computeIfAbsent(shore.island, island -> new ArrayList<>())
                        .add(shore);
            }
        }
        for (Shore shore : cell) {
            Cancellation.check();
            around.forEach((island, others) -> {
                if (island != shore.island) {
                    bridgeToNearest(shore, others, mask);
                }
            });
        }
    }

    private void bridgeToNearest(Shore shore, List<Shore> others, Mask mask) {
        Shore nearest = others.get(0);
        for (Shore other : others) {
            if (squaredDistance(shore, other, 0) < squaredDistance(shore, nearest, 0)) {
                nearest = other;
            }
        }
        if (squaredDistance(shore, nearest, 1) <= widestGap * widestGap) {
            Brush.paint(mask, new Segment(shore.centre(), nearest.centre()), RADIUS, true);
        }
    }

    /** Between the centres, or with a {@code size} of 1 between the pixels' squares. */
    private static int squaredDistance(Shore a, Shore b, int size) {
        int dx = Math.max(0, Math.abs(a.x - b.x) - size);
        int dy = Math.max(0, Math.abs(a.y - b.y) - size);
        return dx * dx + dy * dy;
    }
}
