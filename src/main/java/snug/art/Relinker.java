package snug.art;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.image.ArtSource;
import snug.io.Message;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.UniqueNames;

/** Finds where each sprite's picture lies now, after its atlas was packed again, its frames were renumbered, or its image was renamed. */
public final class Relinker {
    /**
     * Where one sprite's picture lies now.
     *
     * @param source null when the picture is gone
     * @param name what the sprite should be called there
     * @param trouble why it cannot be told
     */
    public record Link(
            Sprite sprite,
            @Nullable ArtSource source,
            String name,
            @Nullable Message trouble) {
        static Link to(Sprite sprite, @Nullable ArtSource source) {
            return new Link(sprite, source, sprite.name(), null);
        }

        boolean stays() {
            return trouble != null || sprite.art().source().equals(source);
        }

        static Link staying(Sprite sprite) {
            return to(
                    sprite,
                    !sprite.art().source().linked() ? null : sprite.art().source());
        }
    }

    private Relinker() {}

    /** For the sprites that come from the files, and for those that may have traded pictures with them. */
    public static List<Link> links(Project project, Set<Path> files, ArtLibrary library, Atlases atlases) {
        Map<PictureSet.Key, List<Sprite>> families = families(project);
        Set<String> changed = changed(families, files, library);
        Map<String, Link> links = new HashMap<>();
        families.forEach((key, members) -> {
            if (members.stream().noneMatch(member -> changed.contains(member.name()))) {
                return;
            }
            Optional<Double> scale = ResizedSheets.scaleOf(members, library);
            if (scale.isPresent()) {
                members.stream()
                        .filter(cell -> cell.art().source().linked())
                        .forEach(cell -> links.put(cell.name(), ResizedSheets.link(cell, scale.get())));
                return;
            }
            for (PictureSet set : PictureSet.read(key, members, library, atlases)) {
                Map<String, Sprite> matches = PictureMatch.of(set, library);
                if (key.kind() == PictureSet.Kind.NUMBERED && !plays(members, project)) {
                    keepOwnFiles(set, matches);
                }
                set.members()
                        .forEach(member ->
                                links.put(member.name(), link(member, matches.get(member.name()), set, library)));
            }
        });
        List<Link> all = project.sprites().stream()
                .filter(sprite -> links.containsKey(sprite.name()) || comesFrom(sprite, files))
                .map(sprite -> Objects.requireNonNullElseGet(links.get(sprite.name()), () -> Link.staying(sprite)))
                .toList();
        Map<Path, Path> renamed =
                Renames.of(all.stream().filter(Link::stays).map(Link::sprite).toList(), project, library);
        // A sprite keeps its name, as the game knows it by that.
        return all.stream()
                .map(link -> link.stays() && renamed.containsKey(image(link.sprite()))
                        ? Link.to(
                                link.sprite(),
                                link.sprite().art().source().withFiles(file -> renamed.getOrDefault(file, file)))
                        : link)
                .toList();
    }

    /** The pictures in the files that belong with the project's sprites, but that none of them stands for. */
    public static List<Sprite> unused(Project project, Set<Path> files, ArtLibrary library, Atlases atlases) {

        List<Sprite> unused = new ArrayList<>();
        Set<String> names = project.spriteNames();
        Set<ArtSource> known = new HashSet<>();
        families(project).forEach((key, members) -> {
            // Numbered images that do not play are separate things, and the artist chose which to add.
            boolean belong = key.kind() != PictureSet.Kind.NUMBERED || plays(members, project);
            if (belong
                    && members.stream().anyMatch(member -> comesFrom(member, files))
                    && ResizedSheets.scaleOf(members, library).isEmpty()) {
                for (PictureSet set : PictureSet.read(key, members, library, atlases)) {
                    Collection<Sprite> used = PictureMatch.of(set, library).values();
                    String folders = FrameName.of(set.members().get(0)).folders();
                    used.forEach(offer -> known.add(offer.art().source().withBackground(null)));
                    used.forEach(offer -> names.add(folders + offer.name()));
                    set.offers().stream()
                            .filter(offer -> key.kind() == PictureSet.Kind.NUMBERED || comesFrom(offer, files))
                            .map(offer -> offer.withName(folders + offer.name()))
                            .map(offer -> key.kind().isSheet()
                                    ? offer
                                    : project.defaults().applyTo(offer))
                            .forEach(unused::add);
                }
            }
        });
        return unused.stream()
                .filter(offer -> known.add(offer.art().source().withBackground(null)))
                .map(offer -> offer.withName(UniqueNames.claim(offer.name(), names)))
                .toList();
    }

    /** A copy under a new number, made before the original was redrawn, is a variant and no renumbering. */
    private static void keepOwnFiles(PictureSet set, Map<String, Sprite> matches) {
        Set<Path> owned = set.members().stream().map(Relinker::image).collect(Collectors.toSet());
        Map<Path, Sprite> leftOver = new HashMap<>();
        set.offers().forEach(offer -> leftOver.put(image(offer), offer));
        matches.values().forEach(offer -> leftOver.remove(image(offer)));
        for (Sprite member : set.members()) {
            matches.computeIfPresent(
                    member.name(),
                    (name, offer) ->
                            owned.contains(image(offer)) ? offer : leftOver.getOrDefault(image(member), offer));
        }
    }

    private static Path image(Sprite sprite) {
        return sprite.art().source().image();
    }

    private static boolean plays(List<Sprite> members, Project project) {
        return members.stream()
                .anyMatch(member -> project.characterOf(member.id()).isPresent());
    }

    private static Map<PictureSet.Key, List<Sprite>> families(Project project) {
        Map<PictureSet.Key, List<Sprite>> families = project.sprites().stream()
                .collect(Collectors.groupingBy(PictureSet.Key::of, LinkedHashMap::new, Collectors.toList()));
        families.keySet().removeIf(key -> key.kind() == PictureSet.Kind.ALONE);
        return families;
    }

    /** A descriptor can change while every pixel stays, so its frames always count. */
    private static Set<String> changed(
            Map<PictureSet.Key, List<Sprite>> families, Set<Path> files, ArtLibrary library) {
        List<Sprite> asked = families.values().stream()
                .flatMap(List::stream)
                .filter(sprite -> comesFrom(sprite, files))
                .toList();
        return Batch.run(
                        asked,
                        sprite -> sprite.art().source().image(),
                        new Report(),
                        Progress.NONE,
                        (sprite, own) -> Optional.of(sprite.name())
                                .filter(name -> sprite.art().source().isPacked() || !isIntact(sprite, library)))
                .stream()
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    private static Link link(Sprite sprite, @Nullable Sprite offer, PictureSet set, ArtLibrary library) {
        ArtSource before = sprite.art().source();
        if (offer != null) {
            FrameName name = FrameName.of(sprite);
            boolean keepsName = name.own().isEmpty()
                    || name.own().equals(offer.name())
                    || name.isNumberOf(offer)
                    || (name.plain().equals(offer.name())
                            && FrameName.base(before)
                                    .equals(FrameName.base(offer.art().source())))
                    || set.kind() == PictureSet.Kind.ISLANDS;
            return new Link(
                    sprite, offer.art().source(), keepsName ? sprite.name() : name.folders() + offer.name(), null);
        }
        if (!set.troubles().isEmpty()) {
            return new Link(sprite, null, sprite.name(), set.troubles().get(0));
        }
        // An image that is missing or unreadable may come back, and an empty tile is on offer nowhere.
        boolean stays = set.kind() == PictureSet.Kind.NUMBERED
                ? new Report()
                        .attempt(before.image(), () -> library.current(before))
                        .isEmpty()
                : set.kind() != PictureSet.Kind.ATLAS && isIntact(sprite, library);
        return stays ? Link.staying(sprite) : Link.to(sprite, null);
    }

    private static boolean isIntact(Sprite sprite, ArtLibrary library) {
        Art art = sprite.art();
        return new Report()
                .attempt(art.source().image(), () -> library.current(art.source()))
                .filter(now -> now.equals(art) || art.fingerprint() == null)
                .isPresent();
    }

    private static boolean comesFrom(Sprite sprite, Set<Path> files) {
        return sprite.art().source().files().stream().anyMatch(files::contains);
    }
}
