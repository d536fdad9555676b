package snug.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where each sprite stands in a cast, and which character it takes its layers from. Few edits change that, so all the steps of
 * undo share one.
 *
 * @param owners for each sprite that has one, its character's place
 * @param frames for each character, the sprites that take their layers from it
 */
record Roster(Map<Id, Integer> places, Map<Id, Integer> owners, List<List<Id>> frames) {
    /** A sprite may play in several characters, but takes its layers from one: the first, and a steady one if any. */
    static Roster of(List<Sprite> sprites, List<GameCharacter> characters) {
        Map<Id, Integer> places = new LinkedHashMap<>();
        for (Sprite sprite : sprites) {
            if (places.put(sprite.id(), places.size()) != null) {
                throw new IllegalArgumentException("Two sprites have the id of " + sprite.name());
            }
        }
        Map<Id, Integer> owners = new HashMap<>();
        List<List<Id>> frames = new ArrayList<>(Collections.nCopies(characters.size(), List.of()));
        IntStream.range(0, characters.size())
                .boxed()
                .sorted(Comparator.comparing(i -> !characters.get(i).steady()))
                .forEach(i -> frames.set(
                        i,
                        characters.get(i).frames().stream()
                                .filter(id -> owners.putIfAbsent(id, i) == null)
                                .toList()));
        return new Roster(Collections.unmodifiableMap(places), owners, frames);
    }

    int placeOf(Id sprite) {
        return places.getOrDefault(sprite, -1);
    }
}
