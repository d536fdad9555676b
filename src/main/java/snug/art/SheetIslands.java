package snug.art;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.BoundsIndex;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.image.AlphaMap;
import snug.image.Frame;
import snug.io.Limits;
import snug.trace.Defaults;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Finds the separate drawings on a sheet that has no grid. */
final class SheetIslands {
    /** Low, so that soft edges and faint drawings count, but above the noise that editors leave behind. */
    private static final int VISIBLE = 15;
    /** A crumb is at most this many pixels across, and belongs to a drawing that is no further away. */
    private static final int CRUMB = 4;
    /** A drawing is at least this many times the area of a loose part of it. */
    private static final int PART_RATIO = 8;

    private static final double SPECK_AREA = 4;

    /** An island, and the loose parts that belong to it. */
    private static final class Drawing {
        final List<Ring> rings = new ArrayList<>();
        final Bounds core;
        final double area;
        Bounds bounds;

        Drawing(Ring ring) {
            rings.add(ring);
            core = ring.bounds();
            area = Math.abs(ring.signedArea());
            bounds = core;
        }

        boolean owns(Drawing part) {
            boolean crumb = Math.max(part.core.width(), part.core.height()) <= CRUMB;
            return area >= PART_RATIO * part.area && (crumb || core.contains(part.core.centre()));
        }

        void take(Drawing part) {
            rings.addAll(part.rings);
            bounds = Bounds.around(Stream.of(bounds, part.bounds)
                    .flatMap(box -> box.ring().points().stream())
                    .toList());
        }
    }

    private SheetIslands() {}

    /** In reading order. */
    static List<Frame> frames(Path image, AlphaMap alpha, TraceSettings settings) {
        int cutoff = Objects.requireNonNullElse(settings.alpha(), Math.min(VISIBLE, Defaults.alpha(alpha)));
        List<Polygon> islands = ExactOutline.of(
                        Mask.of(alpha, cutoff, List.of()),
                        TraceSettings.DEFAULT.withMinArea(0.0).withFillHoles(true))
                .polygons();
        Limits.requireFrameCount(image, islands.size());
        List<Drawing> all = joined(
                islands.stream().map(island -> new Drawing(island.outline())).toList());
        double largest = all.stream().mapToDouble(drawing -> drawing.area).max().orElse(0);
        double least = Math.min(largest, Objects.requireNonNullElse(settings.minArea(), SPECK_AREA));
        BoundsIndex<Drawing> index = new BoundsIndex<>(all, drawing -> drawing.bounds);
        return inReadingOrder(
                        all.stream().filter(drawing -> drawing.area >= least).toList())
                .stream()
                .map(drawing -> frame(
                        drawing, index.meeting(drawing.bounds.grown(-0.25)).count() > 1))
                .toList();
    }

    private static List<Drawing> joined(List<Drawing> islands) {
        BoundsIndex<Drawing> index = new BoundsIndex<>(islands, drawing -> drawing.bounds);
        List<Drawing> drawings = new ArrayList<>();
        // From the smallest up, so that a part hands on its own parts.
        for (Drawing part : islands.stream()
                .sorted(Comparator.comparingDouble(island -> island.area))
                .toList()) {
            index.meeting(part.core.grown(CRUMB))
                    .filter(other -> other.owns(part))
                    .min(Comparator.comparingDouble(other -> other.core.centre().distanceTo(part.core.centre())))
                    .ifPresentOrElse(owner -> owner.take(part), () -> drawings.add(part));
        }
        return drawings;
    }

    /** A row takes in what starts above the bottom of all that it holds. */
    private static List<Drawing> inReadingOrder(List<Drawing> drawings) {
        Map<Drawing, Integer> rows = new HashMap<>();
        int row = 0;
        double bottom = 0;
        for (Drawing drawing : drawings.stream()
                .sorted(Comparator.comparingDouble(one -> one.bounds.minY()))
                .toList()) {
            if (drawing.bounds.minY() >= bottom) {
                row++;
                bottom = drawing.bounds.maxY();
            }
            bottom = Math.min(bottom, drawing.bounds.maxY());
            rows.put(drawing, row);
        }
        return drawings.stream()
                .sorted(Comparator.<Drawing>comparingInt(drawing -> rows.getOrDefault(drawing, 0))
                        .thenComparingDouble(drawing -> drawing.bounds.minX()))
                .toList();
    }

    private static Frame frame(Drawing drawing, boolean crowded) {
        Bounds box = drawing.bounds;
        Frame frame = Frame.of((int) box.minX(), (int) box.minY(), (int) box.width(), (int) box.height());
        Point corner = new Point(box.minX(), box.minY());
        return crowded
                ? frame.withTriangles(drawing.rings.stream()
                        .flatMap(ring -> triangles(ring.map(point -> point.minus(corner))).stream())
                        .toList())
                : frame;
    }

    /** Covers a pixel staircase in level bands. It may touch itself, which a general triangulation refuses. */
    private static List<Ring> triangles(Ring staircase) {
        TreeMap<Double, List<Double>> corners = new TreeMap<>();
        staircase
                .points()
                .forEach(point -> corners.computeIfAbsent(point.y(), y -> new ArrayList<>())
                        .add(point.x()));
        SortedSet<Double> sides = new TreeSet<>();
        List<Ring> triangles = new ArrayList<>();
        corners.forEach((top, level) -> {
            for (double x : level) {
                if (!sides.remove(x)) {
                    sides.add(x);
                }
            }
            for (Iterator<Double> side = sides.iterator(); side.hasNext(); ) {
                double left = side.next();
                double right = side.next();
                double bottom = corners.higherKey(top);
                triangles.add(Ring.of(left, top, right, top, right, bottom));
                triangles.add(Ring.of(left, top, right, bottom, left, bottom));
            }
        });
        return triangles;
    }
}
