package snug.format.godot;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import snug.format.Digests;
import snug.format.Export;
import snug.format.Output;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/** One file on its way to being written: its text, and the colliders that it held and will hold. */
record Edit(Export export, Document document, Meanings meanings, Digests found, Digests written) {
    /** The metadata that marks what Snug made. It names the sprite or animation. */
    static final String MARK = "snug";
    /** Stands for a node's type among its settings. */
    static final String TYPE = "type";
    /** The metadata that holds a digest of each setting that Snug gave a node. */
    private static final String GIVEN = "snug_set";

    private static final String ANIMATED = "animated";

    /** Opens the file, or starts it from {@code blank}. It must be of the same kind and Godot version as that. */
    static Edit open(Export export, Path file, String blank) {
        ResourcePaths paths = new ResourcePaths(
                file,
                export.sprites().stream()
                        .findFirst()
                        .map(sprite -> sprite.art().source().image())
                        .orElse(file));
        Document model = new Document(file, blank, paths);
        Document document = export.existing(file)
                .filter(text -> !text.isEmpty())
                .map(text -> new Document(file, text, paths))
                .orElse(model);
        if (!document.head().tag().equals(model.head().tag())
                || !document.head().type().equals(model.head().type())) {
            throw SnugException.in(file, "is another kind of Godot file than this format writes");
        }
        if (document.dialect() != model.dialect()) {
            throw SnugException.in(
                    file,
                    "belongs to Godot %d, and this format is for Godot %d",
                    document.dialect().pick(3, 4),
                    model.dialect().pick(3, 4));
        }
        if (document.equals(model) && !paths.hasProject()) {
            export.note(Message.of("no project.godot was found, so images are named by relative paths"));
        }
        return new Edit(export, document, new Meanings(document), new Digests(), new Digests());
    }

    static boolean madeBySnug(Node node) {
        return !node.metadata(GIVEN).isEmpty();
    }

    Dialect dialect() {
        return document.dialect();
    }

    void note(Message message) {
        export.note(message.about(document.file()));
    }

    String texture(Sprite sprite) {
        Path image = sprite.art().source().image();
        if (document.paths().isOutside(image)) {
            export.note(Message.of("lies outside the Godot project, so the game will not find it")
                    .about(image));
        }
        return document.texture(image);
    }

    /** Makes a new node Snug's to keep up to date. */
    Node adopt(Node node) {
        remember(node, Map.of(TYPE, stamp(node.type())));
        return node;
    }

    /** Whether a setting of a node that Snug made is still as Snug left it. */
    boolean isUntouched(Node node, String key) {
        String given = given(node).getOrDefault(key, "");
        return given.equals(ANIMATED) || given.equals(stamp(meaning(node, key)));
    }

    /** Brings a node that Snug made up to date, but for the settings that were changed in Godot since. */
    void update(Node node, Map<String, String> wanted) {
        Settings settings = document.settings(wanted);
        Map<String, String> given = given(node);
        wanted.forEach((key, raw) -> {
            String meaning = key.equals(TYPE) ? raw : meanings.of(settings, key);
            if (!stamp(meaning).equals(given.getOrDefault(key, ""))
                    && (meaning.equals(meaning(node, key)) || change(node, key, settings))) {
                given.put(key, stamp(meaning));
            }
        });
        remember(node, given);
    }

    /** Hands settings over to an animation, after which their saved values mean nothing. */
    void animate(Node node, Set<String> keys) {
        Map<String, String> given = given(node);
        keys.forEach(key -> given.put(key, ANIMATED));
        remember(node, given);
    }

    private boolean change(Node node, String key, Settings wanted) {
        if (!isUntouched(node, key) || (key.equals(TYPE) && node.hasScript())) {
            note(Message.of("%s keeps its %s, as it was changed in Godot", node.name(), key));
            return false;
        }
        if (key.equals(TYPE)) {
            node.setType(wanted.text(TYPE));
        } else {
            meanings.put(node.section(), key, wanted);
        }
        changed();
        return true;
    }

    private String meaning(Node node, String key) {
        return key.equals(TYPE) ? node.type() : meanings.of(node, key);
    }

    private static void remember(Node node, Map<String, String> given) {
        node.setMetadata(
                GIVEN,
                given.entrySet().stream()
                        .filter(entry -> !entry.getValue().isEmpty())
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .collect(Collectors.joining(" ")));
    }

    /** Records a change that replaces nobody's work: the file is out of date, but there is nothing to ask. */
    void changed() {
        written.add("/settings", "changed");
    }

    Output output() {
        return new Output(document.file(), document.text(), found.byKey(), written.byKey());
    }

    private static Map<String, String> given(Node node) {
        Map<String, String> given = new TreeMap<>();
        for (String pair : node.metadata(GIVEN).split(" ", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                given.put(pair.substring(0, equals), pair.substring(equals + 1));
            }
        }
        return given;
    }

    private static String stamp(String meaning) {
        return meaning.isEmpty() ? "" : Output.digest(meaning).substring(8);
    }
}
