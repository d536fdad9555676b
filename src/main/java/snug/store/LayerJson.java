package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.choice;
import static snug.store.JsonParts.each;
import static snug.store.JsonParts.optional;
import static snug.store.JsonParts.points;
import static snug.store.JsonParts.requireDistinct;
import static snug.store.JsonParts.unless;
import static snug.store.JsonParts.wholeWithin;
import static snug.store.JsonParts.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Form;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Recipe;
import snug.project.Role;
import snug.project.SetAside;
import snug.project.Shape;
import snug.project.Sharing;
import snug.project.Subject;
import snug.trace.ShapeKind;
import snug.trace.Stroke;
import snug.trace.TraceSettings;

/** Layers and trace settings in the project file. */
final class LayerJson {
    private static final int SIDE = Limits.IMAGE_SIDE;

    private static final String SOLID_SHAPES = "solid-shapes";

    private LayerJson() {}

    static Object write(Layer layer) {
        Layer usual = Layer.of(layer.role());
        return object(
                "role",
                layer.role(),
                "id",
                unless(usual.id().text(), layer.id().text()),
                "name",
                unless("", layer.name()),
                "recipe",
                layer.recipe().kind(),
                "maxPieces",
                maxPieces(layer.recipe()),
                "subject",
                layer.subject().equals(Subject.SOLID_SHAPES)
                        ? SOLID_SHAPES
                        : unless(Sharing.PER_FRAME, layer.sharing()),
                "settings",
                write(layer.settings()),
                "physics",
                ShapeJson.write(layer.physics()),
                "deletedIslands",
                each(layer.deletedIslands(), JsonParts::write),
                "deletedHoles",
                each(layer.deletedHoles(), JsonParts::write),
                "deletedPieces",
                each(layer.deletedPieces(), ShapeJson::write),
                "setAside",
                each(layer.setAside(), LayerJson::write),
                "brush",
                each(
                        layer.brush(),
                        stroke -> object(
                                "solid",
                                stroke.solid(),
                                "radius",
                                stroke.radius(),
                                "path",
                                JsonParts.write(stroke.path()))),
                "shapes",
                layer.shapes().stream().map(ShapeJson::write).toList());
    }

    /** The "layers" of a sprite, or of a character. */
    static List<Layer> all(JsonNode owner, Function<Sharing, Subject> subjects) {
        List<Layer> layers = owner.items("layers").stream()
                .map(node -> {
                    Layer usual = Layer.of(node.get("role").choice(Role.class));
                    return read(
                            node,
                            usual.withId(new Id(node.text("id", usual.id().text())))
                                    .withName(node.text("name", ""))
                                    .withRecipe(recipe(node, node.get("recipe").choice(ShapeKind.class)))
                                    .withDeletedPieces(deletedPieces(node))
                                    .withSetAside(node.items("setAside").stream()
                                            .map(LayerJson::setAside)
                                            .toList())
                                    .withSubject(
                                            node.text("subject", "").equals(SOLID_SHAPES)
                                                    ? Subject.SOLID_SHAPES
                                                    : subjects.apply(choice(node, "subject", Sharing.PER_FRAME))));
                })
                .toList();
        requireDistinct(owner, layers.stream().map(Layer::id));
        return layers;
    }

    /** The layer with the settings and shapes that the node holds. */
    static Layer read(JsonNode node, Layer blank) {
        return blank.withSettings(settings(node.get("settings")))
                .withShapes(shapes(node))
                .withBrush(node.items("brush").stream().map(LayerJson::stroke).toList())
                .withDeletedIslands(points(node.items("deletedIslands")))
                .withDeletedHoles(points(node.items("deletedHoles")))
                .withPhysics(ShapeJson.physics(node));
    }

    static @Nullable Object maxPieces(Recipe recipe) {
        return unless(Recipe.DEFAULT.maxPieces(), recipe.maxPieces());
    }

    /** With the budget and the settings that the node holds. */
    static Recipe recipe(JsonNode node, ShapeKind kind) {
        return new Recipe(
                kind,
                node.find("maxPieces")
                        .map(value -> wholeWithin(value, 1, Limits.PIECES))
                        .orElse(Recipe.DEFAULT.maxPieces()),
                settings(node.get("settings")));
    }

    private static Object write(SetAside work) {
        return object(
                "recipe",
                work.kind(),
                "deletedPieces",
                each(work.deletedPieces(), ShapeJson::write),
                "shapes",
                work.shapes().stream().map(ShapeJson::write).toList());
    }

    private static SetAside setAside(JsonNode node) {
        return new SetAside(node.get("recipe").choice(ShapeKind.class), shapes(node), deletedPieces(node));
    }

    private static List<Form> deletedPieces(JsonNode node) {
        return node.items("deletedPieces").stream().map(ShapeJson::form).toList();
    }

    private static List<Shape> shapes(JsonNode node) {
        List<Shape> shapes =
                node.get("shapes").items().stream().map(ShapeJson::read).toList();
        requireDistinct(
                node.get("shapes"),
                shapes.stream()
                        .flatMap(shape -> shape.frames().isEmpty()
                                ? Stream.of(shape.id())
                                : shape.frames().stream().map(frame -> List.of(shape.id(), frame))));
        return shapes;
    }

    static Object write(TraceSettings settings) {
        TraceSettings.Grid grid = settings.grid();
        return object(
                "fit",
                settings.fit(),
                "threshold",
                settings.threshold(),
                "alpha",
                settings.alpha(),
                "minArea",
                settings.minArea(),
                "snap",
                settings.snap(),
                "maxVertices",
                settings.maxVertices(),
                "grow",
                unless(0.0, settings.grow()),
                "fillHoles",
                unless(false, settings.fillHoles()),
                "islands",
                unless(TraceSettings.Islands.ALL, settings.islands()),
                "joinDistance",
                unless(TraceSettings.DEFAULT.joinDistance(), settings.joinDistance()),
                "ignoreThinner",
                unless(0.0, settings.ignoreThinner()),
                "grid",
                grid == null ? null : object("width", grid.width(), "height", grid.height()));
    }

    private static TraceSettings settings(JsonNode node) {
        return new TraceSettings(
                optional(node, "threshold", value -> within(value, 0, SIDE)),
                optional(node, "alpha", value -> wholeWithin(value, 0, 254)),
                optional(node, "minArea", value -> within(value, 0, (double) SIDE * SIDE)),
                node.get("fit").choice(TraceSettings.Fit.class),
                optional(node, "snap", value -> value.choice(TraceSettings.Snap.class)),
                optional(node, "maxVertices", value -> wholeWithin(value, 3, Limits.VERTICES)),
                node.find("grow")
                        .map(value -> within(value, -Limits.GROW, Limits.GROW))
                        .orElse(0.0),
                node.flag("fillHoles", false),
                choice(node, "islands", TraceSettings.Islands.ALL),
                node.find("joinDistance")
                        .map(value -> within(value, 0, Limits.GROW))
                        .orElse(TraceSettings.DEFAULT.joinDistance()),
                optional(
                        node,
                        "grid",
                        grid -> new TraceSettings.Grid(
                                wholeWithin(grid.get("width"), 1, SIDE), wholeWithin(grid.get("height"), 1, SIDE))),
                node.find("ignoreThinner")
                        .map(value -> within(value, 0, Limits.GROW))
                        .orElse(0.0));
    }

    private static Stroke stroke(JsonNode node) {
        List<Point> path = points(node.get("path").items());
        node.get("path").require(!path.isEmpty(), Message.of("a list that is not empty"));
        return new Stroke(
                path, within(node.get("radius"), 0, SIDE), node.get("solid").flag());
    }
}
