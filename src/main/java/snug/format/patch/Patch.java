package snug.format.patch;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import snug.format.Output;
import snug.io.Message;

/**
 * What happens to the colliders in one file of the user's. Snug's own are replaced. The user's are kept, unless they stand
 * where Snug has none yet and new ones would double them. The {@link Output} has digests of all that goes and comes, and the
 * user is asked before anything goes that Snug did not write.
 */
public final class Patch {
    private final Path file;
    private final Consumer<Message> notes;
    private final Digests found = new Digests();
    private final Digests written = new Digests();

    public Patch(Path file, Consumer<Message> notes) {
        this.file = file;
        this.notes = notes;
    }

    /**
     * The colliders that go from a place which several sprites share, each with the sprite whose new ones replace it.
     *
     * @param doubledBy one among the given sprites whose new colliders would double that of the user's
     */
    public static <T> Map<T, String> replaced(
            Map<T, String> snugs,
            List<T> users,
            Set<String> sprites,
            BiFunction<T, Set<String>, Optional<String>> doubledBy) {
        Set<String> newcomers = new HashSet<>(sprites);
        snugs.values().forEach(newcomers::remove);
        Map<T, String> replaced = new LinkedHashMap<>(snugs);
        users.forEach(one -> doubledBy.apply(one, newcomers).ifPresent(sprite -> replaced.put(one, sprite)));
        return replaced;
    }

    /** The same for a place that has one set of colliders, such as a tile. */
    public static <T> List<T> replaced(Collection<T> standing, Predicate<T> isSnugs, Predicate<T> isDoubled) {
        Map<T, String> snugs = new LinkedHashMap<>();
        standing.stream().filter(isSnugs).forEach(collider -> snugs.put(collider, ""));
        List<T> users = standing.stream().filter(isSnugs.negate()).toList();
        BiFunction<T, Set<String>, Optional<String>> doubledBy =
                (one, newcomers) -> newcomers.stream().findAny().filter(unused -> isDoubled.test(one));
        return List.copyOf(replaced(snugs, users, Set.of(""), doubledBy).keySet());
    }

    /**
     * Records the colliders that go and come at a place, by descriptions that are the same for those that mean the same.
     * False when they are the same ones, whose text is then best left as it is.
     */
    public boolean record(String place, Collection<String> before, Collection<String> after) {
        before.forEach(description -> found.add(place, description));
        after.forEach(description -> written.add(place, description));
        return !before.stream().sorted().toList().equals(after.stream().sorted().toList());
    }

    /** Records a change that replaces nobody's work: the file is out of date, but there is nothing to ask. */
    public void changed() {
        written.add("/settings", "changed");
    }

    /** Tells the user something about the file. */
    public void note(Message message) {
        notes.accept(message.about(file));
    }

    public Output output(String text) {
        return new Output(file, text, found.byKey(), written.byKey());
    }
}
