package snug.format.cocos;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snug.format.ImportedShapes;
import snug.format.SpriteReader;
import snug.format.XyPoints;
import snug.format.atlas.PlistAtlasReader;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.image.ArtSource;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Body;
import snug.project.Shape;
import snug.project.Sprite;

/** Opens the colliders of a prefab or scene, each on the picture that its node shows. */
public final class CocosReader implements SpriteReader {
    @Override
    public List<String> endings() {
        return Stream.concat(Stream.of(".prefab"), CocosFormat.SCENE_ENDINGS.stream())
                .toList();
    }

    @Override
    public Optional<Contents> read(Path file) {
        String text = InputFiles.text(file);
        // Unity has prefabs too.
        if (text.startsWith("%YAML")) {
            return Optional.empty();
        }
        Haul haul = new Haul();
        haul.files.add(file);
        Reading first = new Reading(new CocosDocument(file, text), haul);
        first.read();
        for (int next = 1; next < haul.files.size(); next++) {
            Path prefab = haul.files.get(next);
            haul.report.attempt(() -> new Reading(new CocosDocument(prefab, InputFiles.text(prefab)), haul).read());
        }
        Limits.requireFrameCount(file, haul.sprites.size());
        if (haul.sprites.isEmpty() && haul.report.failures().isEmpty()) {
            haul.report.fail(Message.of("holds no colliders on pictures that Snug can find")
                    .about(file));
        }
        return Optional.of(new Contents(haul.sprites, List.of(), haul.report).exportedTo(first.dialect.format(), file));
    }

    /** What a file has given so far, along with the prefabs that it has instances of. */
    private static final class Haul {
        final List<Path> files = new ArrayList<>();
        final CocosAssets assets = new CocosAssets();
        final Map<Path, List<Sprite>> atlases = new HashMap<>();
        final List<Sprite> sprites = new ArrayList<>();
        final Report report = new Report();
        final Set<List<Object>> seen = new HashSet<>();
        final Set<Art> named = new HashSet<>();
    }

    private static final class Reading {
        private final CocosDocument document;
        private final Dialect dialect;
        private final Path file;
        private final Haul haul;

        Reading(CocosDocument document, Haul haul) {
            this.document = document;
            this.haul = haul;
            dialect = document.dialect().orElse(Dialect.V3);
            file = document.file();
        }

        void read() {
            Set<Integer> shown = new HashSet<>();
            List<SpriteNode> withoutArt = new ArrayList<>();
            for (SpriteNode node : SpriteNode.allIn(document, dialect)) {
                if (!shown.addAll(node.colliders())) {
                    continue;
                }
                if (node.frameUuid().isEmpty()) {
                    haul.report.note(noPicture(node.name()));
                } else if (haul.assets.find(node.frameUuid(), file).isEmpty()) {
                    withoutArt.add(node);
                } else {
                    add(node);
                }
            }
            withoutArt.forEach(this::add);
            for (int id = 0; id < document.size(); id++) {
                if (!dialect.outlineOf(document.type(id)).isEmpty() && !shown.contains(id)) {
                    document.follow(id, "node").map(this::leftOut).ifPresent(haul.report::note);
                } else if (document.type(id).equals("cc.PrefabInfo")
                        && document.get(id).find("instance").isPresent()) {
                    document.get(id)
                            .find("asset")
                            .flatMap(asset -> asset.find("__uuid__"))
                            .map(JsonNode::text)
                            .ifPresent(this::addPrefab);
                }
            }
        }

        private void addPrefab(String uuid) {
            Optional<Path> prefab = haul.assets.prefab(uuid, file);
            prefab.filter(other -> !haul.files.contains(other)).ifPresent(haul.files::add);
            haul.report.note(
                    prefab.isPresent()
                            ? changedInstances()
                            : Message.of("a prefab is missing: no .meta file has the uuid %s", uuid)
                                    .about(file));
        }

        private Message changedInstances() {
            return Message.of("instances open as their prefabs are, without what this file changes in them")
                    .about(file);
        }

        /** Walls and floors are often boxes on stretched, sliced pictures: to miss those is no failure. */
        private void add(SpriteNode node) {
            try {
                SpriteFrame frame = haul.assets.find(node.frameUuid(), file).orElse(null);
                Sprite plain = frame == null ? withoutPicture(node) : picture(frame);
                Bounds art = plain.art().bounds();
                Bounds shown = frame != null && node.trims() && frame.whole().equals(art) ? frame.trimmed() : art;
                ImportedShapes shapes = new ImportedShapes(
                        file, node.placement(shown).transform().inverse());
                node.colliders().forEach(id -> addCollider(node, id, shapes));
                Point pivot = shapes.inSprite(Point.ORIGIN);
                Body body = node.body().map(document::get).map(Settings::body).orElse(Body.STATIC);
                Sprite sprite = plain.withPivot(pivot).withLayer(shapes.layer()).withBody(body);
                if (haul.seen.add(List.of(sprite.art(), sprite.shapes()))) {
                    Sprite own = haul.named.add(sprite.art()) || node.name().isEmpty()
                            ? sprite
                            : sprite.withName(node.name());
                    haul.sprites.add(own);
                    shapes.notes(own.name()).forEach(haul.report::note);
                }
            } catch (SnugException e) {
                if (node.colliders().stream().anyMatch(this::isPolygon)) {
                    haul.report.fail(e.reason());
                } else {
                    haul.report.note(e.reason());
                }
            }
        }

        /** Its picture is gone, or built into Cocos. The node's own size stands in. */
        private Sprite withoutPicture(SpriteNode node) {
            haul.report.note(Message.of(
                            "the picture of the node \"%s\" is missing: no .meta file has the uuid %s",
                            node.name(), node.frameUuid())
                    .about(file));
            long width = Math.max(1, Math.round(Math.abs(node.size().x())));
            long height = Math.max(1, Math.round(Math.abs(node.size().y())));
            Limits.requireImageSize(file, width, height);
            Path absent = file.resolveSibling(node.frameUuid().replaceAll("[^\\w@-]", "_") + ".png");
            return Sprite.of(
                    node.name().isEmpty() ? FileNames.stemOf(file) : node.name(),
                    new Art(ArtSource.of(absent), (int) width, (int) height, null));
        }

        /** In version 3, the node of a prefab's instance lists no components: they are in the prefab's own file. */
        private Message leftOut(int node) {
            return document.followAll(node, "_components").isEmpty()
                    ? changedInstances()
                    : noPicture(document.get(node).text("_name", "#" + node));
        }

        private void addCollider(SpriteNode node, int id, ImportedShapes shapes) {
            JsonNode collider = document.get(id);
            Point offset = Components.offset(collider);
            UnaryOperator<Shape> settings = shape -> Components.described(shape, collider);
            switch (dialect.outlineOf(document.type(id))) {
                case "Polygon" ->
                    shapes.polygon(
                            XyPoints.readRing(collider.get(dialect.pointsKey())).map(offset::plus), settings);
                case "Circle" ->
                    shapes.circle(new Circle(offset, collider.get("_radius").number()), settings);
                case "Box" -> {
                    Point size = Components.size(collider.get("_size"));
                    shapes.polygon(new Box(offset, size.x(), size.y(), 0).ring(), settings);
                }
                default ->
                    haul.report.note(Message.of("the chain collider of the node \"%s\" is left out", node.name())
                            .about(file));
            }
        }

        private Sprite picture(SpriteFrame frame) {
            Path asset = frame.asset();
            if (frame.atlasUuid().isEmpty()) {
                return Sprite.of(FileNames.stemOf(asset), Art.of(ArtSource.of(asset)));
            }
            String key = SpriteFrame.key(frame.name());
            return haul.atlases.computeIfAbsent(asset, Reading::atlas).stream()
                    .filter(sprite ->
                            SpriteFrame.key(sprite.art().source().frameName()).equals(key))
                    .findFirst()
                    .orElseThrow(() -> SnugException.in(asset, "has no frame named \"%s\"", frame.name()));
        }

        private static List<Sprite> atlas(Path descriptor) {
            Contents atlas = new PlistAtlasReader()
                    .read(descriptor)
                    .orElseThrow(() -> SnugException.in(descriptor, "is not an atlas that Snug reads"));
            if (atlas.sprites().isEmpty() && !atlas.failures().isEmpty()) {
                throw new SnugException(atlas.failures().get(0));
            }
            return atlas.sprites();
        }

        private boolean isPolygon(int id) {
            return dialect.outlineOf(document.type(id)).equals("Polygon");
        }

        private Message noPicture(String node) {
            return Message.of("the node \"%s\" has no picture, so its colliders are left out", node)
                    .about(file);
        }
    }
}
