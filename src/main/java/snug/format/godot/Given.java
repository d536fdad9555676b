package snug.format.godot;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import snug.format.Output;
import snug.format.patch.Patch;
import snug.io.Message;

/** The settings that Snug gave to nodes. A digest of each is kept on the node, by which a change made in Godot shows. */
record Given(GodotDocument document, Patch patch) {
    /** Stands for a node's type among its settings. */
    static final String TYPE = "type";
    /** A setting that is kept as metadata, and given as plain text. */
    static final String LABEL = "label";

    /** The metadata with the digests, on a node that Snug made. */
    private static final String MADE = "snug_set";
    /** The same on a node of the user's. */
    private static final String LENT = "snug_lent";

    private static final String ANIMATED = "animated";

    static boolean madeBySnug(Node node) {
        return !node.metadata(MADE).isEmpty();
    }

    /** Makes a new node Snug's to keep up to date. */
    Node adopt(Node node) {
        node.setMetadata(MADE, TYPE + "=" + stamp(node.type()));
        return node;
    }

    /** Whether a setting is as Snug left it, or has its default if Snug never gave it. */
    boolean isUntouched(Node node, String key) {
        String given = stamps(node).getOrDefault(key, "");
        return given.equals(ANIMATED) || given.equals(stamp(meaning(node, key)));
    }

    /** Brings a node up to date, but for the settings that were set in Godot. An empty value is the default. */
    void update(Node node, Map<String, String> wanted) {
        Settings settings = document.settings(wanted);
        Map<String, String> before = stamps(node);
        Map<String, String> stamps = new TreeMap<>(before);
        wanted.forEach((key, raw) -> {
            String meaning = key.equals(TYPE) || key.equals(LABEL) ? raw : new Meanings(document).of(settings, key);
            if (!stamp(meaning).equals(stamps.getOrDefault(key, ""))
                    && (meaning.equals(meaning(node, key))
                            // What the user chose stays the user's, even where Snug would choose the same.
                            ? madeBySnug(node) || stamps.containsKey(key)
                            : change(node, key, raw))) {
                stamps.put(key, stamp(meaning));
            }
        });
        if (!stamps.equals(before)) {
            remember(node, stamps);
        }
    }

    /** Hands settings over to an animation, after which their saved values mean nothing. */
    void animate(Node node, Set<String> keys) {
        Map<String, String> stamps = stamps(node);
        keys.forEach(key -> stamps.put(key, ANIMATED));
        remember(node, stamps);
    }

    boolean isAnimated(Node node, String key) {
        return ANIMATED.equals(stamps(node).get(key));
    }

    /** Removes the settings that are still as Snug gave them. */
    void takeBack(Node node) {
        if (madeBySnug(node) || !node.metadata(LENT).isEmpty()) {
            stamps(node).keySet().stream()
                    .filter(key -> !key.equals(TYPE) && isUntouched(node, key))
                    .forEach(key -> {
                        if (key.equals(LABEL)) {
                            node.setMetadata(LABEL, "");
                        } else {
                            node.section().remove(key);
                        }
                    });
        }
        handOver(node);
    }

    /** Makes a node the user's, as it is. */
    void handOver(Node node) {
        List.of(MADE, LENT, FileEdit.MARK).forEach(name -> node.setMetadata(name, ""));
    }

    private boolean change(Node node, String key, String raw) {
        if (!isUntouched(node, key) || (key.equals(TYPE) && node.hasScript())) {
            patch.note(Message.of("%s keeps its %s, as it was changed in Godot", node.name(), key));
            return false;
        }
        switch (key) {
            case TYPE -> node.setType(raw);
            case LABEL -> node.setMetadata(LABEL, raw);
            default -> new Meanings(document).put(node, key, document.settings(Map.of(key, raw)));
        }
        patch.changed();
        return true;
    }

    private String meaning(Node node, String key) {
        return switch (key) {
            case TYPE -> node.type();
            case LABEL -> node.inheritedMetadata(LABEL);
            default -> new Meanings(document).of(node, key);
        };
    }

    private static void remember(Node node, Map<String, String> stamps) {
        node.setMetadata(
                madeBySnug(node) ? MADE : LENT,
                stamps.entrySet().stream()
                        .filter(entry -> !entry.getValue().isEmpty() || !node.isLocal())
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .collect(Collectors.joining(" ")));
    }

    /** What Snug gave a node in the scene that it comes from counts too, where this scene does not override it. */
    private static Map<String, String> stamps(Node node) {
        Map<String, String> stamps = node.base().map(Given::stamps).orElseGet(TreeMap::new);
        for (String pair : (node.metadata(MADE) + " " + node.metadata(LENT)).split(" ", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                stamps.put(pair.substring(0, equals), pair.substring(equals + 1));
            }
        }
        return stamps;
    }

    private static String stamp(String meaning) {
        return meaning.isEmpty() ? "" : Output.digest(meaning).substring(8);
    }
}
