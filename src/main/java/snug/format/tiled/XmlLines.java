package snug.format.tiled;

import java.util.ArrayList;
import java.util.List;

/** Lays out XML as Tiled does: an element to a line, indented by one space. */
final class XmlLines {
    private XmlLines() {}

    static List<String> element(String tag, String attributes, List<String> inside) {
        if (inside.isEmpty()) {
            return List.of("<" + tag + attributes + "/>");
        }
        List<String> lines = new ArrayList<>(List.of("<" + tag + attributes + ">"));
        inside.forEach(line -> lines.add(" " + line));
        lines.add("</" + tag + ">");
        return lines;
    }
}
