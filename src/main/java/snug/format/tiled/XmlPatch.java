package snug.format.tiled;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.DocumentType;
import org.w3c.dom.Element;
import snug.format.patch.Splice;
import snug.format.patch.Splice.Span;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.io.XmlText;

/** Changes some elements of an XML file, and keeps every other byte. */
final class XmlPatch {
    /** Only well-formed text gets here, so it is enough to tell tags from what may look like them. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<![^>]*+>|(<(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>)");

    private static final Pattern ATTRIBUTE = Pattern.compile("\\s([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    private final String text;
    private final String lineEnd;
    private final Element root;
    private final IdentityHashMap<Element, Span> openings = new IdentityHashMap<>();
    private final IdentityHashMap<Element, Span> closings = new IdentityHashMap<>();
    private final IdentityHashMap<Element, StringBuilder> appended = new IdentityHashMap<>();
    private final Splice splice;

    XmlPatch(Path file, String text) {
        this.text = text;
        splice = new Splice(text);
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        root = XmlFiles.parse(file, text.getBytes(StandardCharsets.UTF_8));
        DocumentType type = root.getOwnerDocument().getDoctype();
        if (type != null && type.getInternalSubset() != null) {
            throw SnugException.in(file, "has a DTD of its own, so Snug cannot change it safely");
        }
        locate(root, MARKUP.matcher(text));
    }

    /** Lays out XML as Tiled does: an element to a line, indented by one space. */
    static List<String> element(String tag, String attributes, List<String> inside) {
        if (inside.isEmpty()) {
            return List.of("<" + tag + attributes + "/>");
        }
        List<String> lines = new ArrayList<>(List.of("<" + tag + attributes + ">"));
        inside.forEach(line -> lines.add(" " + line));
        lines.add("</" + tag + ">");
        return lines;
    }

    Element root() {
        return root;
    }

    void replace(Element element, List<String> lines) {
        int start = opening(element).start();
        String joined = String.join(lineEnd + indent(element), lines);
        splice.replace(
                lines.isEmpty() ? beforeSpace(start) : start, closing(element).end(), joined);
    }

    void insertBefore(Element element, List<String> lines) {
        int start = opening(element).start();
        String gap = lineEnd + indent(element);
        splice.replace(start, start, String.join(gap, lines) + gap);
    }

    void append(Element parent, List<String> lines) {
        String indent =
                XmlFiles.children(parent).stream().findFirst().map(this::indent).orElse(indent(parent) + " ");
        lines.forEach(line -> appended.computeIfAbsent(parent, unused -> new StringBuilder())
                .append(lineEnd)
                .append(indent)
                .append(line));
    }

    void set(Element element, String name, Object value) {
        Span tag = opening(element);
        String written = XmlText.attributes(name, value);
        Matcher attribute = ATTRIBUTE.matcher(text).region(tag.start(), tag.end());
        while (attribute.find()) {
            if (attribute.group(1).equals(name)) {
                if (!XmlText.attributes(name, element.getAttribute(name)).equals(written)) {
                    splice.replace(attribute.start(1), attribute.end(), written.strip());
                }
                return;
            }
        }
        int end = tag.end() - (isEmptyTag(tag) ? 2 : 1);
        splice.replace(end, end, written);
    }

    String result() {
        appended.forEach((parent, lines) -> {
            Span closing = closing(parent);
            if (isEmptyTag(closing)) {
                String endTag = lineEnd + indent(parent) + "</" + parent.getTagName() + ">";
                splice.replace(closing.end() - 2, closing.end(), ">" + lines + endTag);
            } else {
                splice.replace(beforeSpace(closing.start()), beforeSpace(closing.start()), lines.toString());
            }
        });
        appended.clear();
        return splice.result();
    }

    private void locate(Element element, Matcher markup) {
        Span opening = nextTag(markup);
        openings.put(element, opening);
        XmlFiles.children(element).forEach(child -> locate(child, markup));
        closings.put(element, isEmptyTag(opening) ? opening : nextTag(markup));
    }

    private static Span nextTag(Matcher markup) {
        while (markup.find()) {
            if (markup.start(1) >= 0) {
                return new Span(markup.start(), markup.end());
            }
        }
        throw new IllegalStateException("Fewer tags than elements");
    }

    private boolean isEmptyTag(Span tag) {
        return text.startsWith("/>", tag.end() - 2);
    }

    private Span opening(Element element) {
        return Objects.requireNonNull(openings.get(element));
    }

    private Span closing(Element element) {
        return Objects.requireNonNull(closings.get(element));
    }

    private String indent(Element element) {
        int start = opening(element).start();
        String space = text.substring(beforeSpace(start), start);
        return space.substring(space.lastIndexOf('\n') + 1);
    }

    private int beforeSpace(int position) {
        int start = position;
        while (start > 0 && " \t\r\n".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        return start;
    }
}
