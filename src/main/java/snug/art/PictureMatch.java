package snug.art;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Sprite;

/** Pairs the sprites of a set with the pictures on offer: by identical pixels first, and then by name. */
final class PictureMatch {
    /** The least that a redrawn island's box shares with its old one. */
    private static final double ISLAND_OVERLAP = 0.3;

    private final PictureSet set;
    private final ArtLibrary library;
    private final Map<Object, List<Sprite>> places;
    private final Map<String, Sprite> named = new HashMap<>();
    private final IdentityHashMap<Sprite, Art> current = new IdentityHashMap<>();
    private final Set<Sprite> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, Sprite> matches = new HashMap<>();

    private PictureMatch(PictureSet set, ArtLibrary library) {
        this.set = set;
        this.library = library;
        places = set.offers().stream().collect(Collectors.groupingBy(this::place));
        for (Sprite member : set.members()) {
            ownOffer(member).ifPresent(offer -> named.put(member.name(), offer));
        }
    }

    /** The offer for each member, by its name. One whose picture is gone has none. */
    static Map<String, Sprite> of(PictureSet set, ArtLibrary library) {
        PictureMatch match = new PictureMatch(set, library);
        // The same drawing at the same spot comes first: the frames of a bouncing ball differ in nothing else.
        match.byPixels(art -> List.of(art.bounds(), Objects.requireNonNull(art.fingerprint())));
        match.byPixels(art -> Objects.requireNonNull(art.fingerprint()).hash());
        match.byName(member -> member.art().source().linked());
        match.byName(member -> !FrameName.of(member).gaveWay());
        return match.matches;
    }

    private void byPixels(Function<Art, Object> likeness) {
        read(set.offers().stream()
                .filter(identitySet(open().stream().map(member -> named.get(member.name())))::contains)
                .toList());
        byName(member -> {
            Art now = current.get(named.get(member.name()));
            return member.art().fingerprint() != null
                    && now != null
                    && likeness.apply(now).equals(likeness.apply(member.art()));
        });
        List<Sprite> strays =
                open().stream().filter(member -> showsAnything(member.art())).toList();
        if (strays.isEmpty()) {
            return;
        }
        List<Sprite> free =
                set.offers().stream().filter(offer -> !taken.contains(offer)).toList();
        read(free);
        Map<Object, Deque<Sprite>> alike = new HashMap<>();
        for (Sprite offer : free) {
            Art now = current.get(offer);
            if (now != null) {
                alike.computeIfAbsent(likeness.apply(now), key -> new ArrayDeque<>())
                        .add(offer);
            }
        }
        assign(
                strays,
                member -> alike.getOrDefault(likeness.apply(member.art()), new ArrayDeque<>())
                        .poll());
    }

    private void byName(Predicate<Sprite> may) {
        assign(open().stream().filter(may).toList(), member -> {
            Sprite offer = named.get(member.name());
            return taken.contains(offer) ? null : offer;
        });
    }

    /** Several sprites may be made for one picture, and then go together. */
    private void assign(List<Sprite> members, Function<Sprite, @Nullable Sprite> choose) {
        Map<Object, Sprite> chosen = new HashMap<>();
        for (Sprite member : members) {
            Sprite own = named.get(member.name());
            Sprite offer = chosen.computeIfAbsent(
                    List.of(member.art(), own == null ? "" : own.name()), picture -> choose.apply(member));
            if (offer != null) {
                taken.add(offer);
                matches.put(member.name(), offer);
            }
        }
    }

    private List<Sprite> open() {
        return set.members().stream()
                .filter(member -> !matches.containsKey(member.name()))
                .toList();
    }

    /** In the offers' order, which goes page by page. */
    private void read(List<Sprite> offers) {
        Batch.run(
                        offers.stream()
                                .filter(offer -> !current.containsKey(offer))
                                .toList(),
                        offer -> offer.art().source().image(),
                        new Report(),
                        Progress.NONE,
                        (offer, report) ->
                                Map.entry(offer, library.current(offer.art().source())))
                .forEach(read -> current.put(read.getKey(), read.getValue()));
    }

    /** What has the member's name, or its place on the sheet. */
    private Optional<Sprite> ownOffer(Sprite member) {
        Frame frame = member.art().source().frame();
        if (set.kind() == PictureSet.Kind.ISLANDS
                && frame != null
                && member.art().source().linked()) {
            ToDoubleFunction<Sprite> overlap =
                    offer -> Objects.requireNonNull(offer.art().source().frame())
                            .pageArea()
                            .overlap(frame.pageArea());
            return set.offers().stream()
                    .filter(offer -> overlap.applyAsDouble(offer) >= ISLAND_OVERLAP)
                    .max(Comparator.comparingDouble(overlap));
        }
        List<Sprite> there = places.getOrDefault(place(member), List.of());
        if (set.kind() != PictureSet.Kind.ATLAS) {
            return there.stream().findFirst();
        }
        // One frame name can stand for many frames, which an index tells apart.
        FrameName name = FrameName.of(member);
        ArtSource source = member.art().source();
        return Stream.<Predicate<Sprite>>of(
                        offer -> offer.name().equals(name.own()),
                        offer -> offer.name().equals(name.plain()),
                        offer -> name.own().isEmpty()
                                && (there.size() == 1 || offer.art().source().equals(source)),
                        offer -> offer.name().equals(FrameName.base(source)) && there.size() == 1)
                .flatMap(rule -> there.stream().filter(rule).findFirst().stream())
                .findFirst();
    }

    private Object place(Sprite sprite) {
        ArtSource source = sprite.art().source();
        return switch (set.kind()) {
            case ATLAS -> source.frameName();
            case NUMBERED -> source.image();
            case GRID, ISLANDS, ALONE -> source;
        };
    }

    private static boolean showsAnything(Art art) {
        return art.fingerprint() != null && art.fingerprint().visible().width() > 0;
    }

    private static Set<Sprite> identitySet(Stream<Sprite> sprites) {
        return sprites.collect(Collectors.toCollection(() -> Collections.newSetFromMap(new IdentityHashMap<>())));
    }
}
