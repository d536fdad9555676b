package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.w3c.dom.Element;
import snug.format.SpriteReader;
import snug.format.tiled.Tileset.Tile;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.project.Art;
import snug.project.Body;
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
    public boolean readsAtlases() {
        return false;
    }

    @Override
    public Optional<Contents> read(Path file) {
        Tileset.refuseMap(file);
        boolean json = FileNames.hasEnding(file, ".tsj") || FileNames.hasEnding(file, ".json");
        Optional<Element> root = json ? JsonTilesets.read(file) : Optional.of(XmlFiles.read(file));
        return root.filter(element -> element.getTagName().equals("tileset"))
                .map(element -> contents(new Tileset(file, element)));
    }

    private static Contents contents(Tileset tileset) {
        List<Sprite> sprites = new ArrayList<>();
        List<Message> notes = new ArrayList<>();
        Set<Message> failures = new LinkedHashSet<>();
        List<Tile> tiles = tileset.tiles();
        List<Tile> solid =
                tiles.stream().filter(tile -> !tile.objects().isEmpty()).toList();
        if (tiles.isEmpty()) {
            throw SnugException.in(tileset.file(), "holds no tiles");
        }
        for (Tile tile : solid.isEmpty() ? tiles : solid) {
            try {
                Sprite sprite = sprite(tileset, tile);
                sprites.add(solid.isEmpty() ? sprite : withShapes(tileset.file(), tile, sprite, notes));
            } catch (SnugException e) {
                failures.add(e.reason());
            }
        }
        return new Contents(sprites, List.of(), notes, List.copyOf(failures));
    }

    private static Sprite sprite(Tileset tileset, Tile tile) {
        Path image = tileset.path(tile.image());
        String clear = tile.image().getAttribute("trans").replace("#", "");
        Sheet sheet = tileset.sheet().orElse(null);
        Frame region = tile.region();
        if (region != null && sheet == null) {
            Images.Size size = Images.size(image);
            region = region.equals(Frame.of(0, 0, size.width(), size.height())) ? null : region;
        }
        ArtSource source = ArtSource.of(image)
                .withFrame(region)
                .withSheet(sheet)
                .withBackground(clear.matches("\\p{XDigit}{6}") ? Integer.valueOf(clear, 16) : null);
        String stem = FileNames.withoutExtension(FileNames.nameOf(image));
        return Sprite.of(
                tile.spriteName()
                        .filter(name -> !name.isEmpty())
                        .orElse(region == null ? stem : stem + "_" + tile.id()),
                Art.of(source));
    }

    private static Sprite withShapes(Path file, Tile tile, Sprite sprite, List<Message> notes) {
        List<TileObject> objects = tile.objects().stream()
                .flatMap(object -> TileObject.read(file, object).stream())
                .toList();
        List<Shape> shapes = new ArrayList<>();
        objects.forEach(
                object -> TileShapes.shape(file, shapes.size() + 1, object).ifPresent(shapes::add));
        if (shapes.size() < tile.objects().size()) {
            notes.add(Message.of("points, texts, templates and objects of no size are left out")
                    .about(sprite.name()));
        }
        return sprite.withCollider(Layer.handMade(shapes)).withBody(Body.of(TileShapes.body(objects)));
    }
}
