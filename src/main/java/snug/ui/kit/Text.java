package snug.ui.kit;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import snug.io.Message;
import snug.io.Words;

/** The window's words, in the language in force. Patterns take {@code %s}, as {@link Message}'s do. */
public final class Text {
    private static final List<String> BUNDLES = List.of("window", "canvas", "stage");
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private static volatile Map<String, String> words = load(BUNDLES, Locale.ROOT);
    private static volatile Map<String, String> messages = Map.of();

    private Text() {}

    /** Views that are built afterwards are in this language. */
    public static void use(Locale language) {
        words = load(BUNDLES, language);
        messages = load(List.of("messages"), language);
    }

    public static String of(String key, Object... arguments) {
        String pattern = find(key).orElseThrow(() -> new IllegalArgumentException("No text for " + key));
        return arguments.length == 0 ? pattern : new Message(pattern, List.of(arguments)).translated(Text::translation);
    }

    /** {@code key.one} for a count of 1, and {@code key} otherwise. */
    public static String count(String key, int count) {
        return of(count == 1 ? key + ".one" : key, count);
    }

    /** The name of a choice, under {@code prefix.its-word}. */
    public static String choice(String prefix, Enum<?> constant) {
        return of(prefix + "." + Words.of(constant));
    }

    public static String of(Message message) {
        return message.translated(Text::translation);
    }

    /** The message with a capital and a full stop, unless it starts with a name. */
    public static String sentence(Message message) {
        String text = of(message);
        boolean capitalise = !text.isEmpty() && !message.pattern().startsWith("%");
        return of("sentence", capitalise ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1) : text);
    }

    public static Optional<String> find(String key) {
        return Optional.ofNullable(words.get(key));
    }

    private static String translation(String pattern) {
        return messages.getOrDefault(pattern, pattern);
    }

    private static Map<String, String> load(List<String> bundles, Locale language) {
        Map<String, String> all = new HashMap<>();
        for (String name : bundles) {
            ResourceBundle bundle = ResourceBundle.getBundle("snug.ui.text." + name, language, NO_FALLBACK);
            bundle.keySet().forEach(key -> all.put(key, bundle.getString(key)));
        }
        return all;
    }
}
