package snug.derive;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongFunction;
import snug.io.Message;
import snug.project.Sprite;
import snug.trace.outline.Speck;

/** Sums up the islands that a batch dropped unasked, so that one line tells of them all. Thread-safe. */
final class SpeckCount {
    private static final int MOST_NAMES = 3;

    private final SortedSet<String> sprites = new TreeSet<>();
    private long islands;
    private long leastArea = Long.MAX_VALUE;

    synchronized void add(Sprite sprite, List<Speck> specks) {
        if (!specks.isEmpty() && sprite.collider().settings().minArea() == null) {
            sprites.add(sprite.name());
            islands += specks.size();
            leastArea = Math.min(leastArea, Speck.leastArea(specks));
        }
    }

    /** {@code remedy} words the setting of a minimum area, as the caller's users would make it. */
    synchronized Optional<Message> note(LongFunction<Object> remedy) {
        if (sprites.isEmpty()) {
            return Optional.empty();
        }
        String names = String.join(", ", sprites.stream().limit(MOST_NAMES).toList());
        Message dropped = islands == 1
                ? Message.of("1 small island was dropped; %s keeps it", remedy.apply(leastArea))
                : Message.of("%d small islands were dropped; %s keeps them", islands, remedy.apply(leastArea));
        return Optional.of(dropped.about(
                sprites.size() > MOST_NAMES
                        ? Message.of("%s and %d more", names, sprites.size() - MOST_NAMES)
                        : names));
    }
}
