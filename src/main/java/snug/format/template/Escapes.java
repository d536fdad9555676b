package snug.format.template;

import com.samskivert.mustache.Mustache;
import java.util.regex.Pattern;
import snug.io.XmlText;

/** Keeps names as text in whatever kind of file a template writes. Each way suits text between double quotes. */
final class Escapes {
    private static final Pattern MARKUP = Pattern.compile("(?i).*\\.(xml|x?html?|svg|plist|tsx|tmx|xaml)");
    private static final Pattern TABLE = Pattern.compile("(?i).*\\.[ct]sv");

    private Escapes() {}

    static Mustache.Escaper forFile(String name) {
        if (MARKUP.matcher(name).matches()) {
            return XmlText::escaped;
        }
        return TABLE.matcher(name).matches() ? text -> text.replace("\"", "\"\"") : Escapes::backslashed;
    }

    /** Only the escapes that JSON, C, Lua and their kin share. */
    private static String backslashed(String text) {
        return text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replaceAll("\\p{Cntrl}", "\uFFFD");
    }
}
