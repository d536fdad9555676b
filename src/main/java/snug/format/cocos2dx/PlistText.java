package snug.format.cocos2dx;

import java.util.List;
import java.util.Map;
import snug.io.Numbers;
import snug.io.XmlText;

/** Writes an XML property list. */
final class PlistText {
    private final StringBuilder text = new StringBuilder(XmlText.DECLARATION);

    private PlistText() {}

    /** The value is a tree of maps, lists, strings, integers, doubles and booleans. Null members are left out. */
    static String of(Object value) {
        PlistText plist = new PlistText();
        plist.line(0, "<plist version=\"1.0\">");
        plist.write(1, value);
        plist.line(0, "</plist>");
        return plist.text.toString();
    }

    private void write(int depth, Object value) {
        if (value instanceof Map<?, ?> map) {
            line(depth, "<dict>");
            map.forEach((key, member) -> {
                if (member != null) {
                    leaf(depth + 1, "key", key.toString());
                    write(depth + 1, member);
                }
            });
            line(depth, "</dict>");
        } else if (value instanceof List<?> list) {
            line(depth, "<array>");
            list.forEach(item -> write(depth + 1, item));
            line(depth, "</array>");
        } else if (value instanceof Boolean flag) {
            line(depth, "<" + flag + "/>");
        } else if (value instanceof Double real) {
            leaf(depth, "real", Numbers.text(real));
        } else {
            leaf(depth, value instanceof Integer ? "integer" : "string", value.toString());
        }
    }

    private void leaf(int depth, String tag, String content) {
        line(depth, "<" + tag + ">" + XmlText.escaped(content) + "</" + tag + ">");
    }

    private void line(int depth, String content) {
        text.append("\t".repeat(depth)).append(content).append('\n');
    }
}
