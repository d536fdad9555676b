package snug.format.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import snug.collider.PageArt;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Sprite;

/** The collision objects that a tile has before an export, and which of a sprite's shapes they stand for already. */
final class StandingObjects {
    private final Tileset tileset;
    private final Tile tile;
    private final Map<Item, TileObject> all = new LinkedHashMap<>();

    StandingObjects(Tileset tileset, Tile tile) {
        this.tileset = tileset;
        this.tile = tile;
        tile.objects().forEach(item -> tileset.collider(item).ifPresent(object -> all.put(item, object)));
    }

    Set<Item> items() {
        return all.keySet();
    }

    TileObject object(Item item) {
        return Objects.requireNonNull(all.get(item));
    }

    List<TileObject> snugs() {
        return all.values().stream().filter(TileObject::isSnugs).toList();
    }

    /** Whether opening the tile gives just this sprite's collider. Snug's polylines may be left from the chain style. */
    boolean areSourceOf(Sprite sprite) {
        return !sprite.collider().tracing()
                && !sprite.shapes().isEmpty()
                && snugs().stream().noneMatch(object -> object.kind().equals(TileObject.POLYLINE))
                && sprite.body().equals(TileProperties.body(tileset.file(), List.copyOf(all.values())))
                && sprite.shapes().stream()
                        .map(shape -> asRead(sprite, shape))
                        .toList()
                        .equals(shapes(object -> true));
    }

    /** Without the shapes that the user's objects give. */
    Sprite withoutUsers(Sprite sprite) {
        List<Shape> users = shapes(object -> !object.isSnugs());
        return sprite.withLayer(sprite.collider()
                .withShapes(sprite.shapes().stream()
                        .filter(shape -> users.isEmpty() || !users.contains(asRead(sprite, shape)))
                        .toList()));
    }

    private List<Shape> shapes(Predicate<TileObject> wanted) {
        return all.values().stream()
                .filter(wanted)
                .flatMap(object -> TileShapes.of(tileset, tile, object, unused -> {}).stream())
                .toList();
    }

    private Shape asRead(Sprite sprite, Shape shape) {
        Form form = shape.form().carried(PageArt.inside(sprite, tile.area()).transform());
        return Shape.drawn(0, form).withName(shape.name()).withTag(shape.tag()).withPhysics(shape.physics());
    }
}
