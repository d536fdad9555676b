package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.image.Frame;
import snug.project.Art;

/**
 * A cell of a tileset's image, or a picture of a collection.
 *
 * @param item absent for a cell about which the file says nothing
 */
record Tile(int id, @Nullable Item item, Art art) {
    /** The tile property that names its sprite, by which an atlas frame is found again after a repack. */
    static final String SPRITE = "sprite";

    Path image() {
        return art.source().image();
    }

    /** Its rectangle in the image. */
    Bounds area() {
        Frame frame = art.source().frame();
        return frame == null ? art.bounds() : frame.pageArea();
    }

    Optional<Item> group() {
        return Optional.ofNullable(item).flatMap(tile -> tile.part("objectgroup"));
    }

    List<Item> objects() {
        return group().map(group -> group.parts("object")).orElse(List.of());
    }

    Optional<String> spriteName() {
        return Optional.ofNullable(item)
                .map(tile -> tile.properties().get(SPRITE))
                .map(TileObject.Property::value)
                .filter(name -> !name.isEmpty());
    }
}
