package snug.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A project's sprites and characters. What frames share is stored once, on their character. Everyone else sees each sprite
 * dressed in its character's layers, and hands it back so.
 */
public final class Cast {
    static final Cast EMPTY = of(List.of(), List.of());

    private final Roster roster;
    private final List<Sprite> stored;
    private final List<Sprite> sprites;
    private final List<GameCharacter> characters;

    private Cast(Roster roster, List<Sprite> stored, List<Sprite> sprites, List<GameCharacter> characters) {
        this.roster = roster;
        this.sprites = List.copyOf(sprites);
        this.stored = List.copyOf(stored);
        this.characters = List.copyOf(characters);
    }

    /** From sprites as they are stored. */
    public static Cast of(List<Sprite> stored, List<GameCharacter> wanted) {
        List<GameCharacter> characters = trimmed(wanted, stored);
        Roster roster = Roster.of(stored, characters);
        return new Cast(
                roster,
                stored,
                stored.stream()
                        .map(sprite -> Optional.ofNullable(roster.owners().get(sprite.id()))
                                .map(owner -> characters.get(owner).dressed(sprite))
                                .orElse(sprite))
                        .toList(),
                characters);
    }

    public List<Sprite> sprites() {
        return sprites;
    }

    /** Without what they take from their characters. */
    public List<Sprite> stored() {
        return stored;
    }

    public List<GameCharacter> characters() {
        return characters;
    }

    /** In their order. */
    Set<Id> ids() {
        return roster.places().keySet();
    }

    Optional<Sprite> sprite(Id id) {
        return Optional.ofNullable(roster.places().get(id)).map(sprites::get);
    }

    Optional<GameCharacter> ownerOf(Id sprite) {
        return Optional.ofNullable(roster.owners().get(sprite)).map(characters::get);
    }

    /**
     * From sprites as they are seen. A character takes what its frames share from the first of them in {@code leads}, or
     * else from its first frame; one that is as it was, with its frames, is left alone.
     */
    Cast with(List<Sprite> seen, List<GameCharacter> wanted, List<Id> leads) {
        List<GameCharacter> cast = trimmed(wanted, seen);
        return gathered(Roster.of(seen, cast), seen, cast, leads);
    }

    /** The same, where only these sprites differ, and no character has other frames or has become steady. */
    Cast edited(Collection<Sprite> changed, List<GameCharacter> wanted, List<Id> leads) {
        List<Sprite> seen = new ArrayList<>(sprites);
        changed.forEach(sprite -> seen.set(roster.placeOf(sprite.id()), sprite));
        return gathered(roster, seen, wanted, leads);
    }

    private Cast gathered(Roster next, List<Sprite> seen, List<GameCharacter> wanted, List<Id> leads) {
        Map<Id, Integer> ranks = new HashMap<>();
        leads.forEach(id -> ranks.putIfAbsent(id, ranks.size()));
        List<Sprite> bare = new ArrayList<>(seen);
        bare.replaceAll(Sprite::onItsOwn);
        List<Sprite> dressed = new ArrayList<>(bare);
        List<GameCharacter> cast = new ArrayList<>(wanted);
        for (int i = 0; i < cast.size(); i++) {
            GameCharacter before = cast.get(i);
            List<Sprite> frames = new ArrayList<>();
            next.frames().get(i).forEach(id -> frames.add(seen.get(next.placeOf(id))));
            boolean same = isAsItWas(before, frames);
            if (!same) {
                frames.sort(Comparator.comparing(frame -> ranks.getOrDefault(frame.id(), ranks.size())));
                cast.set(i, frames.isEmpty() ? before.withLayers(List.of()) : before.gathered(frames));
            }
            for (Sprite frame : frames) {
                int place = next.placeOf(frame.id());
                bare.set(
                        place,
                        same
                                ? stored.get(roster.placeOf(frame.id()))
                                : before.bare(frame).onItsOwn());
                dressed.set(
                        place,
                        same
                                ? sprites.get(roster.placeOf(frame.id()))
                                : cast.get(i).dressed(bare.get(place)));
            }
        }
        return new Cast(next, bare, dressed, cast);
    }

    private boolean isAsItWas(GameCharacter character, List<Sprite> frames) {
        Integer owner =
                frames.isEmpty() ? null : roster.owners().get(frames.get(0).id());
        if (owner == null
                || !characters.get(owner).equals(character)
                || roster.frames().get(owner).size() != frames.size()) {
            return false;
        }
        for (Sprite frame : frames) {
            if (!owner.equals(roster.owners().get(frame.id()))
                    || !isSame(frame, sprites.get(roster.placeOf(frame.id())))) {
                return false;
            }
        }
        return true;
    }

    /** A sprite that has gained a mask equals what it was, but must take its place. */
    private static boolean isSame(Sprite sprite, Sprite before) {
        return sprite.equals(before)
                && Objects.equals(sprite.art().mask(), before.art().mask());
    }

    static Map<Id, Sprite> byId(List<Sprite> sprites) {
        Map<Id, Sprite> byId = new LinkedHashMap<>();
        sprites.forEach(sprite -> byId.put(sprite.id(), sprite));
        return byId;
    }

    /** Without the frames that are gone, and the animations and characters that this leaves empty. */
    private static List<GameCharacter> trimmed(List<GameCharacter> characters, List<Sprite> all) {
        Map<Id, Sprite> sprites = byId(all);
        List<GameCharacter> kept = new ArrayList<>(characters);
        kept.replaceAll(character -> sprites.keySet().containsAll(character.frames())
                ? character
                : character.mapped(id -> sprites.containsKey(id) ? id : null));
        kept.removeIf(character -> character.frames().isEmpty());
        return kept;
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
