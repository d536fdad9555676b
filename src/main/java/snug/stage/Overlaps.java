package snug.stage;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import snug.collider.ArtAccess;
import snug.geometry.Bounds;
import snug.io.batch.Report;
import snug.project.Sprite;
import snug.trace.outline.Mask;

/** Finds every pair of props that meet. It works out again only those that have changed. For one thread at a time. */
public final class Overlaps {
    private final ArtAccess art;
    private Map<List<Actor>, Overlap> known = Map.of();
    private Map<Sprite, Optional<Mask>> masks = Map.of();

    public Overlaps(ArtAccess art) {
        this.art = art;
    }

    /** In each, {@code one} comes before {@code other} in {@code actors}. Sprites whose art is missing are left out. */
    public List<Overlap> among(List<Actor> actors) {
        List<Bounds> reaches = actors.stream().map(Overlap::reach).toList();
        Map<Sprite, Optional<Mask>> used = new HashMap<>();
        Function<Actor, Optional<Mask>> maskOf = actor -> used.computeIfAbsent(actor.sprite(), this::mask);
        Map<List<Actor>, Overlap> found = new LinkedHashMap<>();
        for (int later = 0; later < actors.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (reaches.get(earlier).intersects(reaches.get(later))) {
                    List<Actor> pair = List.of(actors.get(earlier), actors.get(later));
                    overlap(pair, maskOf).ifPresent(overlap -> found.put(pair, overlap));
                }
            }
        }
        known = found;
        masks = used;
        return found.values().stream()
                .filter(overlap -> overlap.verdict() != Overlap.Verdict.APART)
                .toList();
    }

    private Optional<Overlap> overlap(List<Actor> pair, Function<Actor, Optional<Mask>> maskOf) {
        return maskOf.apply(pair.get(0))
                .flatMap(one -> maskOf.apply(pair.get(1))
                        .map(other -> Objects.requireNonNullElseGet(
                                known.get(pair), () -> Overlap.of(pair.get(0), one, pair.get(1), other))));
    }

    private Optional<Mask> mask(Sprite sprite) {
        return masks.getOrDefault(sprite, Optional.empty())
                .or(() -> new Report().attempt(sprite.art().source().image(), () -> art.mask(sprite)));
    }
}
