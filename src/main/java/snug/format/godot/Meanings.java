package snug.format.godot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import snug.format.patch.Digests;
import snug.io.FileNames;
import snug.io.Numbers;

/** Compares values by what they mean, so that a file which Godot merely saved again counts as unchanged. */
record Meanings(GodotDocument document) {
    /** Empty for a property that has its default. */
    String of(Settings settings, String key) {
        return of(settings, key, true);
    }

    String of(Settings settings, List<String> keys) {
        return of(settings, keys, true);
    }

    /** Gives a property the value that it has in {@code wanted}, unless it means that already. */
    boolean put(Section section, String key, Settings wanted) {
        String meaning = of(wanted, key);
        if (meaning.equals(of(section, key))) {
            return false;
        }
        if (meaning.isEmpty()) {
            section.remove(key);
        } else {
            section.set(key, wanted.get(key).orElseThrow().raw());
        }
        return true;
    }

    /** The same for a node, which may have to override what it inherits, even with a default. */
    void put(Node node, String key, Settings wanted) {
        String inherited = node.base().map(base -> of(base, key)).orElse("");
        if (of(wanted, key).equals(inherited)) {
            node.section().remove(key);
        } else {
            String plain = document.dialect().defaultOf(key).orElse("null");
            node.section().set(key, wanted.get(key).map(Value::raw).orElse(plain));
        }
    }

    boolean put(Section section, String key, String raw) {
        return put(section, key, document.settings(Map.of(key, raw)));
    }

    /** A reference to a new resource inside the file. */
    String resource(String type, Map<String, String> properties) {
        Section resource = document.addResource(type);
        // A capsule's radius must be set before its height, which it would otherwise change.
        properties.keySet().stream()
                .sorted(Comparator.reverseOrder())
                .forEach(key -> put(resource, key, document.settings(properties)));
        return document.reference(resource);
    }

    private String of(Settings settings, List<String> keys, boolean intoResources) {
        return keys.stream()
                .map(key -> key + "=" + of(settings, key, intoResources))
                .filter(pair -> !pair.endsWith("="))
                .collect(Collectors.joining(" "));
    }

    private String of(Settings settings, String key, boolean intoResources) {
        String meaning =
                settings.get(key).map(value -> of(value, intoResources)).orElse("");
        boolean plain = document.dialect()
                .defaultOf(key)
                .filter(raw -> !meaning.isEmpty()
                        && of(new Value(document.file(), raw), false).equals(meaning))
                .isPresent();
        return plain || meaning.equals("null") ? "" : meaning;
    }

    private String of(Value value, boolean intoResources) {
        if (value.isText()) {
            return Value.quoted(value.text());
        }
        if (value.isNumber()) {
            return number(value);
        }
        Optional<Section> resource = document.resource(value);
        if (resource.isPresent()) {
            return of(resource.get(), intoResources);
        }
        if (value.raw().startsWith("{")) {
            Map<String, String> entries = new TreeMap<>();
            value.entries().forEach((key, entry) -> entries.put(key, of(entry, intoResources)));
            return entries.toString();
        }
        List<String> items =
                value.items().stream().map(item -> of(item, intoResources)).toList();
        return items.isEmpty() ? value.head() : items.toString();
    }

    private String of(Section resource, boolean intoResources) {
        if (resource.tag().equals("ext_resource")) {
            return Value.quoted(FileNames.relative(FileNames.folderOf(document.file()), document.fileOf(resource)));
        }
        List<String> keys = resource.keys().stream()
                .filter(key -> intoResources && !key.startsWith("resource_") && !Section.isMetadata(key))
                .sorted()
                .toList();
        return resource.type() + "(" + of(resource, keys, false) + ")";
    }

    /** Godot keeps large layer masks whole, and all else as floats. */
    private static String number(Value value) {
        double number = Double.parseDouble(value.raw());
        return Math.abs(number) >= 1e6 ? Numbers.text(number) : Digests.number((float) number);
    }
}
