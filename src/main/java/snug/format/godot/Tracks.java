package snug.format.godot;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.format.patch.Patch;

/** The tracks of an animation that Snug made, each as its properties by name: Snug's own, and those that the user added. */
record Tracks(GodotDocument document, Section animation) {
    private static final Pattern TRACK = Pattern.compile("tracks/(\\d{1,6})/(.+)");

    /** A copy made in Godot has the mark too, under another name. */
    static Optional<Tracks> of(GodotDocument document, String owner) {
        return document.sections("sub_resource")
                .filter(resource -> resource.type().equals("Animation")
                        && document.metadata(resource, FileEdit.MARK).equals(owner))
                .min(Comparator.comparing(
                        resource -> !resource.text("resource_name").equals(Actor.shortName(owner))))
                .map(animation -> new Tracks(document, animation));
    }

    /** The paths that Snug animates from {@code base}: the switches of its shapes, and the looks that differ by frame. */
    static Set<String> snugsPaths(Given given, Node base, String owner) {
        return base.subtree()
                .filter(node -> node.metadata(FileEdit.MARK).equals(owner))
                .flatMap(node -> (BodyNodes.isSprite(node)
                                ? Look.KEYS.stream().filter(key -> given.isAnimated(node, key))
                                : Stream.of(switchOf(node)))
                        .map(key -> base.pathTo(node) + ":" + key))
                .collect(Collectors.toCollection(HashSet::new));
    }

    static String switchOf(Node node) {
        return node.type().equals(Blueprint.MESH) ? "visible" : "disabled";
    }

    List<Map<String, String>> notOn(Set<String> paths) {
        return all().filter(track -> !paths.contains(path(track))).toList();
    }

    /** Whether the tracks on these paths, or the length, differ from those that are wanted. */
    boolean record(Patch patch, String owner, Set<String> paths, List<Map<String, String>> wanted, String length) {
        Set<String> after = describe(wanted, document.settings(Map.of("length", length)));
        List<Map<String, String>> standing =
                all().filter(track -> paths.contains(path(track))).toList();
        return patch.record(owner + "/tracks", describe(standing, animation), after);
    }

    private Set<String> describe(List<Map<String, String>> tracks, Settings length) {
        Meanings meanings = new Meanings(document);
        Set<String> descriptions = tracks.stream()
                .map(track -> meanings.of(document.settings(track), List.of("path", "keys")))
                .collect(Collectors.toCollection(HashSet::new));
        if (!meanings.of(length, "length").isEmpty()) {
            descriptions.add(meanings.of(length, List.of("length")));
        }

        return descriptions;
    }

    void write(List<Map<String, String>> tracks) {
        animation.keys().stream().filter(TRACK.asMatchPredicate()).forEach(animation::remove);
        for (int i = 0; i < tracks.size(); i++) {
            String prefix = "tracks/" + i + "/";
            tracks.get(i).forEach((key, raw) -> animation.set(prefix + key, raw));
        }
    }

    private String path(Map<String, String> track) {
        return document.settings(track).get("path").stream()
                .flatMap(value -> value.items().stream())
                .map(Value::text)
                .collect(Collectors.joining());
    }

    private Stream<Map<String, String>> all() {
        Map<Integer, Map<String, String>> tracks = new TreeMap<>();
        for (String key : animation.keys()) {
            Matcher part = TRACK.matcher(key);
            if (part.matches()) {
                tracks.computeIfAbsent(Integer.valueOf(part.group(1)), unused -> new LinkedHashMap<>())
                        .put(part.group(2), animation.get(key).orElseThrow().raw());
            }
        }
        return tracks.values().stream();
    }
}
