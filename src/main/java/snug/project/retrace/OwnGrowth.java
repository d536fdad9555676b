package snug.project.retrace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.Message;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.retrace.Borders.Border;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Keeps Grow from joining islands whose shapes differ in name, tag or physics. They grow apart, and may overlap. */
public final class OwnGrowth {
    private OwnGrowth() {}

    public static boolean mayApply(Layer layer) {
        return layer.settings().grow() > 0
                && layer.recipe().kind() == ShapeKind.OUTLINE
                && layer.shapes().stream().anyMatch(shape -> shape.traced() && layer.isCustomised(shape));
    }

    /** As {@link Retrace#of}, given the art's outline both with Grow and without. */
    public static Retrace.Result of(Layer layer, ExactOutline grown, ExactOutline bare) {
        Borders borders = new Borders(bare);
        Shape.Description usual = new Shape.Description("", "", layer.physics());
        Map<Border, Shape.Description> owners = new HashMap<>();
        layer.shapes().stream()
                .filter(shape -> shape.traced() && layer.isCustomised(shape))
                .forEach(shape ->
                        island(shape, borders).ifPresent(island -> owners.putIfAbsent(island, shape.description())));
        Function<Border, Shape.Description> owner = island -> owners.getOrDefault(island, usual);
        List<Border> islands = borders.near(new Bounds(0, 0, bare.width(), bare.height())).stream()
                .filter(border -> !border.hole)
                .toList();
        Borders joined = new Borders(grown);
        if (islands.stream()
                .collect(Collectors.groupingBy(
                        island -> joined.holding(borders.seed(island), false),
                        Collectors.mapping(owner, Collectors.toSet())))
                .values()
                .stream()
                .allMatch(met -> met.size() == 1)) {
            return Retrace.of(layer, grown);
        }
        Map<Shape.Description, List<Border>> groups =
                islands.stream().collect(Collectors.groupingBy(owner, LinkedHashMap::new, Collectors.toList()));
        Map<Shape.Description, List<Shape>> members = layer.shapes().stream()
                .filter(Shape::traced)
                .collect(Collectors.groupingBy(
                        shape -> island(shape, borders).map(owner).orElse(usual)));
        groups.putIfAbsent(usual, List.of());

        Map<Integer, Shape> shapes = new LinkedHashMap<>();
        layer.shapes().forEach(shape -> shapes.put(shape.id(), shape));
        Set<Message> notes = new LinkedHashSet<>();
        int nextId = layer.nextId();
        for (Map.Entry<Shape.Description, List<Border>> group : groups.entrySet()) {
            Layer part = layer.withShapes(members.getOrDefault(group.getKey(), List.of()));
            Retrace.Result result = traced(part, group.getValue(), bare);
            notes.addAll(result.notes());
            part.shapes().stream()
                    .filter(shape -> result.layer().shape(shape.id()).isEmpty())
                    .forEach(shape -> shapes.remove(shape.id()));
            for (Shape shape : result.layer().shapes()) {
                Shape placed = part.shape(shape.id()).isPresent() ? shape : shape.withId(nextId++);
                shapes.put(placed.id(), seeded(placed, group.getValue(), borders));
            }
        }
        return new Retrace.Result(layer.withShapes(List.copyOf(shapes.values())), List.copyOf(notes));
    }

    private static Optional<Border> island(Shape shape, Borders borders) {
        return borders.origin(shape.contours().get(0), false);
    }

    /** On these islands alone, with their share of a vertex budget. */
    private static Retrace.Result traced(Layer part, List<Border> islands, ExactOutline bare) {
        List<Ring> rings =
                Polygon.ringsOf(islands.stream().map(border -> border.island).toList());
        TraceSettings settings = part.settings().withIgnoreThinner(0);
        Integer budget = settings.maxVertices();
        if (budget != null) {
            long corners = rings.stream().mapToLong(Ring::size).sum();
            settings = settings.withMaxVertices((int) Math.max(3, budget * corners / bare.cornerCount()));
        }
        return Retrace.of(
                part.withSettings(settings),
                ExactOutline.of(Mask.filling(bare.width(), bare.height(), rings), settings));
    }

    /** A seed in the grown margin could lie on a neighbour, which the shape would then take for its own. */
    private static Shape seeded(Shape shape, List<Border> islands, Borders borders) {
        List<Contour> contours = new ArrayList<>(shape.contours());
        Contour outline = contours.get(0);
        Point seed = outline.seed();
        if (seed != null
                && borders.holding(seed, false).filter(islands::contains).isEmpty()) {
            islands.stream()
                    .map(borders::seed)
                    .filter(outline.ring()::contains)
                    .findFirst()
                    .ifPresent(own -> contours.set(0, new Contour(outline.vertices(), own)));
        }
        return shape.withContours(contours);
    }
}
