package snug.project.retrace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.BoundsIndex;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.project.Contour;
import snug.project.Vertex;
import snug.trace.outline.ExactOutline;

/** The rings of an exact outline, found by place. */
final class Borders {
    /** One exact ring: the border of an island or of a hole. */
    static final class Border {
        final int index;
        final Polygon island;
        final Ring ring;
        final boolean hole;
        final Bounds bounds;
        private @Nullable MeasuredLine track;

        Border(int index, Polygon island, Ring ring, boolean hole) {
            this.index = index;
            this.island = island;
            this.ring = ring;
            this.hole = hole;
            this.bounds = ring.bounds();
        }

        MeasuredLine track() {
            if (track == null) {
                track = new MeasuredLine(ring.points(), true);
            }
            return track;
        }
    }

    private final BoundsIndex<Border> all;

    Borders(ExactOutline outline) {
        List<Border> borders = new ArrayList<>();
        for (Polygon island : outline.polygons()) {
            borders.add(new Border(borders.size(), island, island.outline(), false));
            island.holes().forEach(hole -> borders.add(new Border(borders.size(), island, hole, true)));
        }
        all = new BoundsIndex<>(borders, border -> border.bounds);
    }

    /** Those whose bounds meet the area, in the outline's order. */
    List<Border> near(Bounds area) {
        return all.meeting(area)
                .sorted(Comparator.comparingInt(border -> border.index))
                .toList();
    }

    /** The island whose solid area holds the point, or the innermost hole that does. */
    Optional<Border> holding(Point point, boolean hole) {
        return near(Bounds.around(List.of(point))).stream()
                .filter(border ->
                        border.hole == hole && (hole ? border.ring.contains(point) : border.island.contains(point)))
                .min(Comparator.comparingDouble(border -> border.bounds.width()));
    }

    /** The ring that a contour was traced from: by its seed, or else by lying in much the same place. */
    Optional<Border> origin(Contour contour, boolean hole) {
        Point seed = contour.seed();
        if (seed == null) {
            return Optional.empty();
        }
        Bounds bounds = contour.ring().bounds();
        return holding(seed, hole)
                .or(() -> near(bounds).stream()
                        .filter(border -> border.hole == hole && border.bounds.overlap(bounds) > 0.4)
                        .max(Comparator.comparingDouble(border -> border.bounds.overlap(bounds))));
    }

    /** The ring that a fitted one follows. */
    Optional<Border> followedBy(Ring fitted, boolean hole, double error) {
        Bounds bounds = fitted.bounds();
        double slack = error + 1;
        List<Border> around = near(bounds.grown(slack)).stream()
                .filter(border -> border.hole == hole && holds(border.bounds.grown(slack), bounds))
                .toList();
        List<Border> alike = around.stream()
                .filter(border -> holds(bounds.grown(slack), border.bounds))
                .toList();
        List<Border> choice = alike.isEmpty() ? around : alike;
        return choice.size() == 1
                ? Optional.of(choice.get(0))
                : choice.stream()
                        .min(Comparator.comparingDouble(border -> IntStream.range(0, 3)
                                .mapToDouble(i -> border.track().distanceTo(fitted.point(i * fitted.size() / 3)))
                                .sum()));
    }

    /** A point well inside an island's solid area, or inside a hole and outside the islands in it. */
    Point seed(Border border) {
        Polygon area = border.hole ? new Polygon(border.ring, islandsIn(border)) : border.island;
        return area.interiorPoint().rounded(Vertex.DECIMALS);
    }

    private List<Ring> islandsIn(Border hole) {
        List<Ring> inside = near(hole.bounds).stream()
                .filter(border -> !border.hole
                        && holds(hole.bounds.grown(-0.5), border.bounds)
                        && hole.ring.contains(border.ring.point(0)))
                .map(border -> border.ring)
                .toList();
        return inside.stream()
                .filter(ring ->
                        inside.stream().noneMatch(other -> !other.equals(ring) && other.contains(ring.point(0))))
                .toList();
    }

    private static boolean holds(Bounds outer, Bounds inner) {
        return outer.contains(new Point(inner.minX(), inner.minY()))
                && outer.contains(new Point(inner.maxX(), inner.maxY()));
    }
}
