package snug.project;

import java.util.Set;
import java.util.function.Consumer;
import snug.io.Message;

/** Keeps two sprites, or two animations, from sharing a name. */
public final class UniqueNames {
    /** Past this many copies the numbers may skip, so that thousands of equal names take no time. */
    private static final int COUNTED = 200;

    private UniqueNames() {}

    /** The wanted name, or it with {@code -2}, {@code -3} and so on. The result is added to {@code taken}. */
    public static String claim(String wanted, Set<String> taken) {
        String name = wanted;
        for (int copy = 2; !taken.add(name); copy = copy < COUNTED ? copy + 1 : Math.max(copy, taken.size()) + 1) {
            name = wanted + "-" + copy;
        }
        return name;
    }

    /** For what the user named, which is never renamed silently. */
    public static String claim(String wanted, Set<String> taken, Consumer<Message> notes) {
        String name = claim(wanted, taken);
        if (!name.equals(wanted)) {
            notes.accept(Message.of("the name \"%s\" is taken, so this one is \"%s\"", wanted, name));
        }
        return name;
    }
}
