package snug.io;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text as it is written inside XML. */
public final class XmlText {
    public static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    private static final int REPLACEMENT = 0xFFFD;

    private XmlText() {}

    /** Safe in content and in attributes. A character that XML cannot hold becomes the replacement character. */
    public static String escaped(String text) {
        StringBuilder xml = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> xml.append("&amp;");
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                case '"' -> xml.append("&quot;");
                case '\'', '\t', '\n', '\r' ->
                    xml.append("&#").append(character).append(';');
                default -> xml.appendCodePoint(isAllowed(character) ? character : REPLACEMENT);
            }
        });
        return xml.toString();
    }

    /** From names and values in turn, each led by a space. Null and empty values are left out. */
    public static String attributes(@Nullable Object... namesAndValues) {
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            String text =
                    value instanceof Number number ? Numbers.text(number.doubleValue()) : Objects.toString(value, "");
            if (!text.isEmpty()) {
                xml.append(' ')
                        .append(namesAndValues[i])
                        .append("=\"")
                        .append(escaped(text))
                        .append('"');
            }
        }
        return xml.toString();
    }

    private static boolean isAllowed(int character) {
        return (character >= ' ' && character < 0xD800)
                || (character > 0xDFFF && character < 0xFFFE)
                || character > 0xFFFF;
    }
}
