package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snug.format.SpriteReader;
import snug.image.Images;
import snug.image.Pixels;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Sprite;

/** Opens a Tiled tileset: a sprite for each tile with collision objects, or for every tile when none has any. */
public final class TiledReader implements SpriteReader {
    @Override
    public List<String> endings() {
        return List.of(".tsx", ".xml", ".tsj", ".json", ".tmx", ".tmj");
    }

    @Override
    public Optional<Contents> read(Path file) {
        Tileset.refuseMap(file);
        Item root = Item.read(file);
        if (root.kind().equals("map") && !root.text("tilewidth").isEmpty()) {
            throw Tileset.isMap(file);
        }
        return root.kind().equals("tileset")
                ? Optional.of(
                        FileNames.hasEnding(file, ".tsx") ? contents(root).exportedTo("tiled", file) : contents(root))
                : Optional.empty();
    }

    private static Contents contents(Item root) {
        Report report = new Report();
        Tileset tileset = new Tileset(root, report::note);
        List<Sprite> sprites = tileset.tiles().stream()
                .filter(tile -> !tile.objects().isEmpty())
                .map(tile -> withShapes(tileset, tile, report))
                .filter(sprite -> !sprite.shapes().isEmpty())
                .toList();
        if (sprites.isEmpty() && report.failures().isEmpty()) {
            sprites = toTrace(tileset, report).stream()
                    .map(tile -> Sprite.of(tileset.name(tile), tile.art()))
                    .toList();
        }
        Set<Message> notes = new LinkedHashSet<>(report.notes());
        report.failures().forEach(notes::remove);
        return new Contents(sprites, List.of(), List.copyOf(notes), report.failures(), List.of());
    }

    /** The pictures of a collection that can be read, or the cells of a sheet that show anything. */
    private static List<Tile> toTrace(Tileset tileset, Report report) {
        if (tileset.tiles().isEmpty()) {
            throw SnugException.in(tileset.file(), "holds no tiles");
        }
        if (tileset.isCollection()) {
            return tileset.tiles().stream()
                    .filter(tile -> report.attempt(() -> Images.size(tile.image())))
                    .toList();
        }
        try {
            Pixels page = Images.read(tileset.tiles().get(0).image());
            List<Tile> shown = tileset.tiles().stream()
                    .filter(tile -> tile.art().source().cutFrom(page).alpha().highest() > 0)
                    .toList();
            // One is left to tell that there is nothing to trace.
            return shown.isEmpty() ? tileset.tiles().subList(0, 1) : shown;
        } catch (SnugException e) {
            report.fail(e.reason());
            return List.of();
        }
    }

    private static Sprite withShapes(Tileset tileset, Tile tile, Report report) {
        String name = tileset.name(tile);
        List<TileObject> objects = new ArrayList<>();
        List<Shape> shapes = new ArrayList<>();
        for (Item item : tile.objects()) {
            int before = shapes.size();
            try {
                tileset.collider(item).ifPresent(object -> {
                    TileShapes.of(tileset, tile, object, report::note)
                            .forEach(shape -> shapes.add(shape.withId(shapes.size() + 1)));
                    objects.add(object);
                });
                if (shapes.size() == before) {
                    report.note(Message.of("points, texts and other objects with no shape are left out")
                            .about(name));
                }
            } catch (SnugException e) {
                report.fail(e.reason().about(name));
            }
        }
        return Sprite.of(name, tile.art())
                .withLayer(Layer.handMade(shapes))
                .withBody(TileProperties.body(tileset.file(), objects));
    }
}
