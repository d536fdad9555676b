package snug.format.cocos;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.io.JsonNode;

/**
 * The name of a component that Snug made, such as {@code Snug (a1b2) +_sensor: foot}. By it Snug leaves the user's own
 * alone. Cocos drops members that it does not know, so the name is the one place to remember anything.
 *
 * @param picture the key of the node whose picture a collider is for, where several share a body; else empty
 * @param settings the members that hold the project's values; the others are the user's to change
 */
record NameMark(String picture, List<String> settings, String name) {
    private static final Pattern TEXT =
            Pattern.compile("Snug(?: \\(([^)]*)\\))?((?: \\+\\w+)*+)(?:: (.*))?", Pattern.DOTALL);

    static NameMark named(String name) {
        return new NameMark("", List.of(), name);
    }

    /** Empty for a component of the user's. */
    static Optional<NameMark> of(JsonNode component) {
        return Optional.of(TEXT.matcher(component.text("_name", "")))
                .filter(Matcher::matches)
                .map(parts -> new NameMark(
                        Objects.requireNonNullElse(parts.group(1), ""),
                        Stream.of(parts.group(2).split(" \\+", -1)).skip(1).toList(),
                        Objects.requireNonNullElse(parts.group(3), "")));
    }

    String text() {
        return "Snug" + (picture.isEmpty() ? "" : " (" + picture + ")")
                + settings.stream().map(member -> " +" + member).collect(Collectors.joining())
                + (name.isEmpty() ? "" : ": " + name);
    }
}
