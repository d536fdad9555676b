package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.w3c.dom.Element;
import snug.format.tiled.TileObject.Property;
import snug.io.Numbers;
import snug.io.XmlFiles;

/** An element of a .tsx or .tx file. */
record XmlItem(@Override Path file, Element element) implements Item {

    /** For an item of a file that is known to be XML. */
    static Element elementOf(Item item) {
        return ((XmlItem) item).element;
    }

    @Override
    public String kind() {
        return element.getTagName();
    }

    @Override
    public String text(String name) {
        return element.getAttribute(name);
    }

    @Override
    public Optional<Item> part(String name) {
        return parts(name).stream().findFirst();
    }

    @Override
    public List<Item> parts(String name) {
        return XmlFiles.children(element, name).stream()
                .<Item>map(child -> new XmlItem(file, child))
                .toList();
    }

    @Override
    public Optional<Image> image() {
        return part("image")
                .map(image -> new Image(
                        image.text("source"),
                        image.text("trans"),
                        image.number("width", 0),
                        image.number("height", 0)));
    }

    @Override
    public Map<String, Property> properties() {
        Map<String, Property> properties = new TreeMap<>();
        for (Element list : XmlFiles.children(element, "properties")) {
            for (Element property : XmlFiles.children(list, "property")) {
                String value =
                        property.hasAttribute("value") ? property.getAttribute("value") : property.getTextContent();
                properties.put(property.getAttribute("name"), new Property(property.getAttribute("type"), value));
            }
        }
        return properties;
    }

    @Override
    public double[] coordinates() {
        return Numbers.parseAll(file, "points", text("points"));
    }
}
