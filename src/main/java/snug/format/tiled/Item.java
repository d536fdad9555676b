package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import snug.format.tiled.TileObject.Property;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.io.XmlFiles;

/** A tileset, tile, template or object in one of Tiled's files, whether that is XML or JSON. */
sealed interface Item permits XmlItem, JsonItem {
    /** The picture that a tileset or a tile names, with the size that it had when the file was saved, or zeros. */
    record Image(String source, String clearColour, double width, double height) {}

    /** The top of the file. */
    static Item read(Path file) {
        return isJson(file) ? new JsonItem(JsonNode.read(file), "") : new XmlItem(file, XmlFiles.read(file));
    }

    static boolean isJson(Path file) {
        return FileNames.hasAnyEnding(file, List.of(".json", ".tsj", ".tj"));
    }

    Path file();

    /** What the top of a file is, such as {@code tileset} or {@code map}. */
    String kind();

    /** Empty when it is absent. */
    String text(String name);

    Optional<Item> part(String name);

    /** Its parts of one kind, named in the singular. */
    List<Item> parts(String name);

    Optional<Image> image();

    Map<String, Property> properties();

    /** Of a polygon or a polyline: x and y in turn. */
    double[] coordinates();

    default double number(String name, double absent) {
        return text(name).isEmpty() ? absent : Numbers.parse(file(), name, text(name));
    }

    default int whole(String name, int least, int most) {
        double value = number(name, 0);
        if (value != (int) value || value < least || value > most) {
            throw SnugException.in(file(), "%s should be a whole number from %d to %d", name, least, most);
        }
        return (int) value;
    }

    default int id() {
        return whole("id", 0, Integer.MAX_VALUE / 2);
    }
}
