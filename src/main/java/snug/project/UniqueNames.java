package snug.project;

import java.util.Set;

/** Keeps two sprites, or two animations, from sharing a name. */
public final class UniqueNames {
    private UniqueNames() {}

    /** The wanted name, or it with {@code -2}, {@code -3} and so on. The result is added to {@code taken}. */
    public static String claim(String wanted, Set<String> taken) {
        String name = wanted;
        for (int copy = 2; !taken.add(name); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }
}
