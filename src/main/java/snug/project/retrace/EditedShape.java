package snug.project.retrace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.retrace.Borders.Border;
import snug.project.retrace.StretchFinder.Place;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;

/** A traced polygon with hand work in it, and where its free stretches lie on the new outline. */
final class EditedShape {
    private static final int SAMPLES = 16;

    /** The vertices from one pin to the next. {@code place} is null for a hand-made edge. */
    private record Span(Vertex start, Vertex end, @Nullable Place place) {}

    /** A contour that has pins. */
    private record PinnedRing(Contour contour, List<Span> spans) {}

    final Shape shape;

    /** The exact rings that this shape stands for, and that must not become shapes or holes again. */
    final Set<Border> claimed = new LinkedHashSet<>();

    private final Borders borders;
    private final List<PinnedRing> holes = new ArrayList<>();
    private @Nullable PinnedRing outline;
    private @Nullable Border island;
    private boolean placed = true;

    EditedShape(Shape shape, Borders borders, StretchFinder finder) {
        this.shape = shape;
        this.borders = borders;
        List<Contour> contours = shape.contours();
        island = borders.origin(contours.get(0), false).orElse(null);
        if (!shape.locked()) {
            outline = contours.get(0).hasPins() ? place(contours.get(0), false, finder) : null;
            contours.stream().skip(1).filter(Contour::hasPins).forEach(hole -> holes.add(place(hole, true, finder)));
        }
        if (island != null && (outline == null || !placed)) {
            claimed.add(island);
        }
    }

    /** The shape with its free parts fitted anew, if each has a place on the art. It may be invalid. */
    Optional<Shape> refitted(
            ExactOutline exact, TraceSettings settings, Supplier<FreshTrace> fresh, Set<Border> allClaimed) {
        Optional<Contour> outer = outline != null
                ? Optional.of(refit(outline, exact, settings))
                : fresh.get().islands().stream()
                        .map(FreshTrace.Island::outline)
                        .filter(loop -> island != null && island.equals(loop.border()))
                        .map(FreshTrace.Loop::contour)
                        .findFirst();
        if (!placed
                || outer.isEmpty()
                || hasCollapsed(
                        outer.get().ring(),
                        Objects.requireNonNullElse(
                                settings.threshold(), exact.defaults().threshold()))) {
            return Optional.empty();
        }
        List<Contour> kept =
                holes.stream().map(hole -> refit(hole, exact, settings)).toList();
        List<Contour> contours = new ArrayList<>(List.of(outer.get()));
        contours.addAll(kept);
        if (claimed.stream().anyMatch(border -> !border.island.holes().isEmpty())) {
            Polygon area = new Form.PolygonForm(contours).polygon();
            Set<Polygon> islands = Collections.newSetFromMap(new IdentityHashMap<>());
            claimed.forEach(border -> islands.add(border.island));
            fresh.get().islands().stream()
                    .flatMap(found -> found.holes().stream())
                    .filter(hole -> hole.border() != null
                            && islands.contains(hole.border().island)
                            && !allClaimed.contains(hole.border()))
                    .map(FreshTrace.Loop::contour)
                    .filter(hole -> hole.points().stream().anyMatch(area::contains))
                    .forEach(contours::add);
        }
        return Optional.of(shape.withContours(contours).withFlagged(false));
    }

    /** Pins that land on the wrong part of changed art can cut the outline short, and leave out art that it covered. */
    private boolean hasCollapsed(Ring refitted, double threshold) {
        Ring before = shape.contours().get(0).ring();
        Bounds bounds = before.bounds();
        Transform spread = Transform.between(new Bounds(0, 0, SAMPLES, SAMPLES), bounds);
        MeasuredLine border = new MeasuredLine(refitted.points(), true);
        double slack = threshold + 2 + 0.02 * Math.max(bounds.width(), bounds.height());
        return outline != null
                && IntStream.range(0, SAMPLES * SAMPLES)
                                .mapToObj(i ->
                                        spread.apply(new Point(i % SAMPLES + 0.5, Math.floorDiv(i, SAMPLES) + 0.5)))
                                .filter(point -> !refitted.contains(point)
                                        && before.contains(point)
                                        && border.distanceTo(point) > slack
                                        && isOwnArt(point))
                                .count()
                        > 1;
    }

    /** Another island gets a shape of its own. */
    private boolean isOwnArt(Point point) {
        return borders.holding(point, false)
                .filter(border -> claimed.isEmpty() || claimed.contains(border))
                .isPresent();
    }

    private PinnedRing place(Contour given, boolean hole, StretchFinder finder) {
        Contour contour = (given.ring().signedArea() < 0) == hole || given.allHandMade() ? given : given.reversed();
        int[] pins = IntStream.range(0, contour.size())
                .filter(i -> contour.vertex(i).pinned())
                .toArray();
        List<Span> spans = new ArrayList<>();
        Border followed = null;
        for (int i = 0; i < pins.length; i++) {
            int next = i + 1 < pins.length ? pins[i + 1] : pins[0] + contour.size();
            Vertex start = contour.vertex(pins[i]);
            Place place = start.handMade()
                    ? null
                    : finder.find(IntStream.rangeClosed(pins[i], next)
                                    .mapToObj(index -> contour.vertex(index).at())
                                    .toList())
                            .orElse(null);
            placed &= start.handMade() || place != null;
            if (place != null && place.length() > 0) {
                claimed.add(place.border());
                followed = followed == null && place.border().hole == hole ? place.border() : followed;
            }
            spans.add(new Span(start, contour.vertex(next), place));
        }
        if (followed == null) {
            borders.origin(contour, hole).ifPresent(claimed::add);
        }
        return new PinnedRing(
                followed == null ? contour : new Contour(contour.vertices(), borders.seed(followed)), spans);
    }

    private static Contour refit(PinnedRing ring, ExactOutline exact, TraceSettings settings) {
        List<Vertex> vertices = new ArrayList<>();
        for (Span span : ring.spans()) {
            vertices.add(span.start());
            Place place = span.place();
            if (place != null && place.length() > 0) {
                ArtRuns.fit(exact, place.points(), span.start().at(), span.end().at(), settings).stream()
                        .map(Vertex::traced)
                        .forEach(vertices::add);
            }
        }
        return ring.contour().withVertices(vertices);
    }
}
