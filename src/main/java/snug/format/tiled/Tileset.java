package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.SnugException;
import snug.io.XmlFiles;

/** The tiles of a .tsx file: cells of one image, or a collection with an image for each. */
record Tileset(Path file, Element root) {
    /** The tile property that names an atlas frame, by which it is found again after a repack. */
    static final String SPRITE = "sprite";

    /**
     * @param element absent for a cell about which the file says nothing
     * @param image the element that names its picture
     * @param region absent when it is the whole picture
     */
    record Tile(
            int id,
            @Nullable Element element,
            Element image,
            @Nullable Frame region) {
        List<Element> objects() {
            return group().map(group -> XmlFiles.children(group, "object")).orElse(List.of());
        }

        Optional<Element> group() {
            return Optional.ofNullable(element)
                    .flatMap(tile ->
                            XmlFiles.children(tile, "objectgroup").stream().findFirst());
        }

        Optional<String> spriteName() {
            return Optional.ofNullable(element)
                    .map(tile -> TileObject.Property.of(tile).get(SPRITE))
                    .map(TileObject.Property::value);
        }
    }

    static void refuseMap(Path file) {
        if (FileNames.hasEnding(file, ".tmx") || FileNames.hasEnding(file, ".tmj")) {
            throw SnugException.in(
                    file,
                    "is a map, and Snug needs its tileset's own file: if that is embedded, choose Export Tileset in Tiled");
        }
    }

    /** Empty for a collection. */
    Optional<Sheet> sheet() {
        return image(root)
                .map(image -> new Sheet(
                        whole(root, "tilewidth", 1, Limits.IMAGE_SIDE),
                        whole(root, "tileheight", 1, Limits.IMAGE_SIDE),
                        whole(root, "margin", 0, Limits.IMAGE_SIDE),
                        whole(root, "spacing", 0, Limits.IMAGE_SIDE)));
    }

    /** In the order of their ids. */
    List<Tile> tiles() {
        Map<Integer, Element> listed = listed();
        List<Tile> tiles = new ArrayList<>();
        Optional<Sheet> sheet = sheet();
        if (sheet.isEmpty()) {
            Limits.requireFrameCount(file, listed.size());
            listed.forEach((id, tile) ->
                    image(tile).ifPresent(image -> tiles.add(new Tile(id, tile, image, region(tile)))));
            return tiles;
        }
        Element image = image(root).orElseThrow();
        // Tiled too counts columns in the picture itself, whatever size the file remembers.
        Images.Size size = Images.size(path(image));
        int columns = sheet.get().columns(size.width());
        int count = columns * sheet.get().rows(size.height());
        Limits.requireFrameCount(file, count);
        for (int id = 0; id < count; id++) {
            tiles.add(new Tile(id, listed.get(id), image, sheet.get().cell(id % columns, id / columns)));
        }
        return tiles;
    }

    /** The tile elements, by id. */
    NavigableMap<Integer, Element> listed() {
        NavigableMap<Integer, Element> listed = new TreeMap<>();
        for (Element tile : XmlFiles.children(root, "tile")) {
            if (listed.put(id(tile), tile) != null) {
                throw SnugException.in(file, "lists tile %d twice", id(tile));
            }
        }
        return listed;
    }

    Path path(Element image) {
        if (image.getAttribute("source").isEmpty()) {
            throw SnugException.in(file, "has an image that is no file of its own");
        }
        return FileNames.resolve(file, image.getAttribute("source").replace('\\', '/'));
    }

    int id(Element element) {
        return whole(element, "id", 0, Integer.MAX_VALUE / 2);
    }

    private @Nullable Frame region(Element tile) {
        return tile.hasAttribute("width")
                ? Frame.of(
                        whole(tile, "x", 0, Limits.IMAGE_SIDE),
                        whole(tile, "y", 0, Limits.IMAGE_SIDE),
                        whole(tile, "width", 1, Limits.IMAGE_SIDE),
                        whole(tile, "height", 1, Limits.IMAGE_SIDE))
                : null;
    }

    private static Optional<Element> image(Element parent) {
        return XmlFiles.children(parent, "image").stream().findFirst();
    }

    private int whole(Element element, String attribute, int least, int most) {
        double value = XmlFiles.number(file, element, attribute, 0);
        if (value != (int) value || value < least || value > most) {
            throw SnugException.in(
                    file,
                    "%s should be a whole number from %d to %d",
                    element.getTagName() + " " + attribute,
                    least,
                    most);
        }
        return (int) value;
    }
}
