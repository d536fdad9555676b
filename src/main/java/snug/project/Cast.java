package snug.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project's sprites and characters. What frames share is stored once, on their character. Everyone else sees each sprite
 * dressed in its character's layers, and hands it back so.
 */
public final class Cast {
    static final Cast EMPTY = of(List.of(), List.of());

    private final Map<Id, Sprite> stored;
    private final List<GameCharacter> characters;
    private final Map<Id, GameCharacter> owners;
    private final Map<Id, Sprite> dressed = new LinkedHashMap<>();
    private final List<Sprite> sprites;

    /** What is as it was {@code before} is not dressed again. */
    private Cast(Map<Id, Sprite> stored, List<GameCharacter> characters, @Nullable Cast before) {
        this.stored = stored;
        this.characters = List.copyOf(characters);
        owners = owners(characters);
        stored.forEach((id, sprite) -> {
            GameCharacter owner = owners.get(id);
            boolean same = before != null
                    && owner != null
                    && isSame(sprite, before.stored.get(id))
                    && owner.equals(before.owners.get(id));
            dressed.put(
                    id,
                    owner == null ? sprite : before != null && same ? before.dressed.get(id) : owner.dressed(sprite));
        });
        sprites = List.copyOf(dressed.values());
    }

    /** From sprites as they are stored. */
    public static Cast of(List<Sprite> stored, List<GameCharacter> characters) {
        Map<Id, Sprite> byId = byId(stored);
        return new Cast(byId, trimmed(characters, byId), null);
    }

    public List<Sprite> sprites() {
        return sprites;
    }

    /** Without what they take from their characters. */
    public List<Sprite> stored() {
        return List.copyOf(stored.values());
    }

    public List<GameCharacter> characters() {
        return characters;
    }

    Map<Id, Sprite> byId() {
        return Collections.unmodifiableMap(dressed);
    }

    Optional<GameCharacter> ownerOf(Id sprite) {
        return Optional.ofNullable(owners.get(sprite));
    }

    /**
     * From sprites as they are seen. A character takes what its frames share from the first of them in {@code leads}, or
     * else from its first frame; one that is as it was, with its frames, is left alone.
     */
    Cast with(List<Sprite> seen, List<GameCharacter> wanted, List<Id> leads) {
        Map<Id, Sprite> next = byId(seen);
        List<GameCharacter> cast = trimmed(wanted, next);
        Map<Id, GameCharacter> nextOwners = owners(cast);
        Map<Id, Integer> ranks = new HashMap<>();
        leads.forEach(id -> ranks.putIfAbsent(id, ranks.size()));
        cast.replaceAll(character -> {
            List<Sprite> frames = character.frames().stream()
                    .filter(id -> character.equals(nextOwners.get(id)))
                    .map(next::get)
                    .sorted(Comparator.comparing(frame -> ranks.getOrDefault(frame.id(), ranks.size())))
                    .toList();
            if (frames.isEmpty()) {
                return character.withLayers(List.of());
            }
            boolean same = frames.stream()
                            .allMatch(frame ->
                                    character.equals(owners.get(frame.id())) && isSame(frame, dressed.get(frame.id())))
                    && character.frames().stream().allMatch(id -> Objects.equals(owners.get(id), nextOwners.get(id)));
            frames.forEach(frame -> next.put(frame.id(), same ? stored.get(frame.id()) : character.bare(frame)));
            return same ? character : character.gathered(frames);
        });
        next.replaceAll((id, sprite) -> sprite.onItsOwn());
        return new Cast(next, cast, this);
    }

    /** A sprite that has gained a mask equals what it was, but must take its place. */
    private static boolean isSame(Sprite sprite, @Nullable Sprite before) {
        return before != null
                && sprite.equals(before)
                && Objects.equals(sprite.art().mask(), before.art().mask());
    }

    static Map<Id, Sprite> byId(List<Sprite> sprites) {
        Map<Id, Sprite> byId = new LinkedHashMap<>();
        for (Sprite sprite : sprites) {
            if (byId.put(sprite.id(), sprite) != null) {
                throw new IllegalArgumentException("Two sprites have the id of " + sprite.name());
            }
        }
        return byId;
    }

    /** Without the frames that are gone, and the animations and characters that this leaves empty. */
    private static List<GameCharacter> trimmed(List<GameCharacter> characters, Map<Id, Sprite> sprites) {
        List<GameCharacter> kept = new ArrayList<>(characters);
        kept.replaceAll(character -> sprites.keySet().containsAll(character.frames())
                ? character
                : character.mapped(id -> sprites.containsKey(id) ? id : null));
        kept.removeIf(character -> character.frames().isEmpty());
        return kept;
    }

    /** A sprite may play in several characters, but takes its layers from one: the first, and a steady one if any. */
    private static Map<Id, GameCharacter> owners(List<GameCharacter> characters) {
        Map<Id, GameCharacter> owners = new HashMap<>();
        Stream.concat(characters.stream().filter(GameCharacter::steady), characters.stream())
                .forEach(character -> character.frames().forEach(id -> owners.putIfAbsent(id, character)));
        return owners;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cast cast && sprites.equals(cast.sprites) && characters.equals(cast.characters);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sprites, characters);
    }

    @Override
    public String toString() {
        return sprites + ", " + characters;
    }
}
