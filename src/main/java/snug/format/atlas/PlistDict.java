package snug.format.atlas;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;
import snug.geometry.Point;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.io.XmlFiles;

/**
 * A dictionary in an XML property list.
 *
 * @param name its key in the dictionary above
 */
record PlistDict(Path file, String name, Map<String, Element> values) {

    static PlistDict of(Path file, String name, Element dict) {
        Map<String, Element> values = new LinkedHashMap<>();
        List<Element> children = XmlFiles.children(dict);
        for (int i = 0; i + 1 < children.size(); i += 2) {
            values.put(children.get(i).getTextContent(), children.get(i + 1));
        }
        return new PlistDict(file, name, values);
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    Optional<PlistDict> dict(String key) {
        return find(key).filter(value -> value.getTagName().equals("dict")).map(value -> of(file, key, value));
    }

    /** Empty when the key is absent. */
    String text(String key) {
        return find(key).map(Element::getTextContent).orElse("");
    }

    List<String> texts(String key) {
        return find(key).stream()
                .flatMap(array -> XmlFiles.children(array).stream())
                .map(Element::getTextContent)
                .toList();
    }

    boolean flag(String key) {
        return find(key).filter(value -> value.getTagName().equals("true")).isPresent()
                || text(key).strip().matches("(?i)true|1");
    }

    /** Those of a number, a list, or a string such as <code>{{1,2},{3,4}}</code>. */
    double[] numbers(String key) {
        return Numbers.parseAll(
                file, name + " " + key, text(key).replace('{', ' ').replace('}', ' '));
    }

    double[] numbers(String key, int count) {
        double[] numbers = numbers(key);
        if (numbers.length != count) {
            throw SnugException.in(file, "\"%s\" of \"%s\" is missing or incomplete", key, name);
        }
        return numbers;
    }

    double number(String key, double absent) {
        return has(key) ? numbers(key, 1)[0] : absent;
    }

    Point point(String key, Point absent) {
        if (!has(key)) {
            return absent;
        }
        double[] pair = numbers(key, 2);
        return new Point(pair[0], pair[1]);
    }

    private Optional<Element> find(String key) {
        return Optional.ofNullable(values.get(key));
    }
}
