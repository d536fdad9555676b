package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.choice;
import static snug.store.JsonParts.each;
import static snug.store.JsonParts.optional;
import static snug.store.JsonParts.point;
import static snug.store.JsonParts.unless;
import static snug.store.JsonParts.wholeWithin;
import static snug.store.JsonParts.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Limits;
import snug.io.SnugException;
import snug.project.Cast;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Id;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.SpriteDefaults;
import snug.project.Stage;
import snug.trace.ShapeKind;

/** A project as the text of a {@code .snug} file: versioned, in a stable order, with paths relative to the file. */
public final class ProjectJson {
    public static final String ENDING = ".snug";
    private static final String FORMAT = "snug-project";
    private static final int VERSION = 2;
    private static final Pattern CONFLICT_MARKER = Pattern.compile("\n<<<<<<< ", Pattern.LITERAL);

    private ProjectJson() {}

    public static String text(Project project, Path file) {

        SpriteDefaults defaults = project.defaults();
        Map<Path, String> ways = new HashMap<>();
        return JsonText.of(object(
                "format",
                FORMAT,
                "version",
                VERSION,
                "defaults",
                object(
                        "recipe",
                        unless(ShapeKind.OUTLINE, defaults.recipe().kind()),
                        "maxPieces",
                        LayerJson.maxPieces(defaults.recipe()),
                        "settings",
                        LayerJson.write(defaults.recipe().settings()),
                        "pivot",
                        JsonParts.write(defaults.pivot()),
                        "body",
                        defaults.body().type(),
                        "bodySettings",
                        BodyJson.settings(defaults.body()),
                        "physics",
                        ShapeJson.write(defaults.physics())),
                "pieces",
                object(
                        "maxVertices",
                        project.pieces().maxVertices(),
                        "pixelsPerMetre",
                        project.pieces().pixelsPerMetre()),
                "targets",
                project.targets().stream().map(target -> write(target, file)).toList(),
                "sprites",
                project.cast().stored().stream()
                        .map(sprite -> SpriteJson.write(
                                sprite, art -> ways.computeIfAbsent(art, to -> FileNames.way(file, to))))
                        .toList(),
                "characters",
                each(project.characters(), CharacterJson::write),
                "stage",
                project.stage().equals(Stage.EMPTY) ? null : write(project.stage())));
    }

    public static Project read(Path file) {
        String text = InputFiles.text(file);
        Matcher conflict = CONFLICT_MARKER.matcher(text);
        if (conflict.find()) {
            throw SnugException.in(
                    file,
                    "has a merge conflict at line %d; resolve it, and open the project again",
                    text.substring(0, conflict.end()).lines().count());
        }
        return read(JsonNode.parse(file, text));
    }

    public static Project read(JsonNode root) {
        if (!root.text("format", "").equals(FORMAT)) {
            throw SnugException.in(root.file(), "is not a Snug project");
        }
        int version = wholeWithin(root.get("version"), 1, Integer.MAX_VALUE);
        if (version > VERSION) {
            throw SnugException.in(
                    root.file(), "was saved by a newer Snug (project version %d); update Snug to open it", version);
        }
        List<JsonNode> spriteNodes = root.get("sprites").items();
        Limits.requireFrameCount(root.file(), spriteNodes.size());
        boolean old = version == 1;
        Function<JsonNode, Id> reference = old ? Format1::id : JsonParts::id;
        List<Sprite> sprites = spriteNodes.stream()
                .map(node -> old ? Format1.sprite(node) : SpriteJson.read(node))
                .toList();
        Set<String> names = new HashSet<>();
        for (Sprite sprite : sprites) {
            if (!names.add(sprite.name())) {
                throw SnugException.in(root.file(), "holds two sprites named \"%s\"", sprite.name());
            }
        }
        JsonParts.requireDistinct(root.get("sprites"), sprites.stream().map(Sprite::id));
        return new Project(
                old
                        ? Format1.cast(sprites, root)
                        : Cast.of(
                                sprites,
                                root.items("characters").stream()
                                        .map(CharacterJson::read)
                                        .toList()),
                root.items("targets").stream()
                        .map(node -> target(node, reference))
                        .toList(),
                root.find("defaults").map(ProjectJson::defaults).orElse(SpriteDefaults.DEFAULT),
                root.find("pieces").map(ProjectJson::pieces).orElse(PieceSettings.DEFAULT),
                root.find("stage").map(node -> stage(node, reference)).orElse(Stage.EMPTY));
    }

    static Path path(JsonNode node) {
        return FileNames.follow(node.file(), node.text());
    }

    private static SpriteDefaults defaults(JsonNode node) {
        return new SpriteDefaults(
                LayerJson.recipe(node, choice(node, "recipe", ShapeKind.OUTLINE)),
                point(node.get("pivot")),
                BodyJson.read(node),
                ShapeJson.physics(node));
    }

    private static PieceSettings pieces(JsonNode node) {
        return new PieceSettings(
                wholeWithin(node.get("maxVertices"), 3, Limits.PIECE_VERTICES),
                within(node.get("pixelsPerMetre"), 1, Limits.PIXELS_PER_UNIT));
    }

    private static Object write(ExportTarget target, Path file) {
        ExportOptions options = target.options();
        String path = FileNames.way(file, target.path());
        return object(
                "format",
                target.format(),
                "path",
                path.isEmpty() ? "." : path,
                "sprites",
                target.sprites() == null
                        ? null
                        : target.sprites().stream().map(Id::text).toList(),
                "origin",
                options.origin(),
                "yAxis",
                options.yAxis(),
                "pixelsPerUnit",
                options.pixelsPerUnit(),
                "precision",
                options.precision(),
                "style",
                unless(ExportOptions.Style.SOLID, options.style()),
                "bake",
                unless(false, options.bake()),
                "mesh",
                unless(false, options.mesh()),
                "hitMask",
                unless(false, options.hitMask()),
                "addMissing",
                unless(false, options.addMissing()),
                "template",
                options.template() == null ? null : FileNames.way(file, options.template()));
    }

    private static ExportTarget target(JsonNode node, Function<JsonNode, Id> sprite) {
        ExportOptions options = new ExportOptions(
                optional(node, "origin", word -> word.choice(ExportOptions.Origin.class)),
                optional(node, "yAxis", word -> word.choice(ExportOptions.YAxis.class)),
                optional(
                        node,
                        "pixelsPerUnit",
                        value -> within(value, 1 / Limits.PIXELS_PER_UNIT, Limits.PIXELS_PER_UNIT)),
                optional(node, "precision", value -> wholeWithin(value, 0, Limits.PRECISION)),
                choice(node, "style", ExportOptions.Style.SOLID),
                node.flag("bake", false),
                node.flag("mesh", false),
                node.flag("hitMask", false),
                node.flag("addMissing", false),
                optional(node, "template", ProjectJson::path));
        return new ExportTarget(
                node.get("format").text(),
                path(node.get("path")),
                optional(
                        node,
                        "sprites",
                        list -> list.items().stream().map(sprite).toList()),
                options);
    }

    private static Object write(Stage stage) {
        return object(
                "depth",
                stage.depth(),
                "room",
                stage.room() == null ? null : JsonParts.write(stage.room()),
                "props",
                stage.props().stream()
                        .map(prop -> object(
                                "id",
                                prop.id(),
                                "sprite",
                                prop.sprite().text(),
                                "position",
                                JsonParts.write(prop.position()),
                                "pose",
                                SpriteJson.write(prop.pose())))
                        .toList());
    }

    private static Stage stage(JsonNode node, Function<JsonNode, Id> sprite) {
        return new Stage(
                node.get("props").items().stream()
                        .map(prop -> new Stage.Prop(
                                prop.get("id").integer(),
                                sprite.apply(prop.get("sprite")),
                                point(prop.get("position")),
                                SpriteJson.pose(prop)))
                        .toList(),
                node.get("depth").choice(Stage.Depth.class),
                node.find("room").map(JsonParts::bounds).orElse(null));
    }
}
