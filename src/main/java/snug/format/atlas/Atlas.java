package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snug.format.SpriteReader.Contents;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.ImageFinder;
import snug.image.Images;
import snug.image.Place;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.GameCharacter;
import snug.project.Sprite;
import snug.project.UniqueNames;

/** Turns the regions of any kind of descriptor into sprites. A frame or page at fault costs only itself. */
final class Atlas {
    private record Page(Path descriptor, String written) {
        static Page of(Region region) {
            return new Page(region.descriptor(), region.page());
        }
    }

    private final List<Sprite> sprites = new ArrayList<>();
    private final Report report = new Report();
    private final IdentityHashMap<Region, Sprite> made = new IdentityHashMap<>();

    private final Set<String> names = new HashSet<>();
    private final Map<Path, ImageFinder> finders = new HashMap<>();

    /** The sprites come page by page, so that each page is decoded once. */
    Atlas(Path descriptor, List<Region> regions) {
        Limits.requireFrameCount(descriptor, regions.size());
        if (regions.isEmpty()) {
            throw SnugException.in(descriptor, "lists no frames");
        }
        Map<Page, List<Region>> pages =
                regions.stream().collect(Collectors.groupingBy(Page::of, LinkedHashMap::new, Collectors.toList()));
        Map<Path, Long> pageCounts =
                pages.keySet().stream().collect(Collectors.groupingBy(Page::descriptor, Collectors.counting()));
        pages.forEach((page, onPage) -> report.attempt(() -> {
            Path image = find(page, pageCounts.getOrDefault(page.descriptor(), 0L) == 1);
            Images.Size size = Images.size(image);
            Images.Size stated = onPage.get(0).pageSize();
            // A page may have been padded since, which moves no frame.
            if (stated != null && stated.width() > 0 && !stated.equals(size)) {
                note(Message.of(
                                "was made for an image of %d x %d px, but \"%s\" is %d x %d px",
                                stated.width(), stated.height(), FileNames.nameOf(image), size.width(), size.height())
                        .about(page.descriptor()));
            }
            onPage.forEach(region -> report.attempt(() -> add(region, image, size)));
        }));
    }

    /** Empty when the region was at fault. */
    Optional<Sprite> spriteOf(Region region) {
        return Optional.ofNullable(made.get(region));
    }

    Contents contents(List<GameCharacter> characters) {
        return new Contents(sprites, characters, report);
    }

    void add(Report earlier) {
        report.add(earlier);
    }

    void note(Message note) {
        report.note(note);
    }

    /** Among several pages, the image with the descriptor's name is one of the others, and cannot stand in. */
    private Path find(Page page, boolean onlyPage) {
        Path descriptor = page.descriptor();
        Optional<Path> named = ImageFinder.named(descriptor, page.written());
        Optional<Path> namesake = onlyPage && named.filter(Images::isImage).isEmpty()
                ? ImageFinder.namesake(descriptor)
                : Optional.empty();
        if (namesake.isPresent() && named.isEmpty() && !page.written().isEmpty()) {
            note(Message.of(
                            "its image \"%s\" is missing, so \"%s\" is used",
                            page.written(), FileNames.nameOf(namesake.get()))
                    .about(descriptor));
        }
        String wanted = page.written().isEmpty() ? FileNames.stemOf(descriptor) + ".png" : page.written();
        return namesake.or(() -> finders.computeIfAbsent(descriptor, file -> new ImageFinder(file, this::note))
                        .find(wanted))
                .orElseThrow(() -> SnugException.in(descriptor, "its image \"%s\" is missing", wanted));
    }

    /** A packer may trim the page after it has placed the frames. One that is mostly outside belongs to another page. */
    private Frame onPage(Region region, Path image, Images.Size size) {
        Frame frame = region.frame();
        Frame kept = frame.within(size.width(), size.height());
        if (kept.equals(frame) || 2L * kept.width() * kept.height() <= (long) frame.width() * frame.height()) {
            return frame;
        }
        note(Message.of(
                        "frame \"%s\" reaches past the edge of \"%s\", so that part counts as clear",
                        region.frameName(), FileNames.nameOf(image))
                .about(region.descriptor()));
        return kept;
    }

    private void add(Region region, Path image, Images.Size size) {
        region.requireSound();
        ArtSource source = new ArtSource(
                image,
                new Place.Packed(region.descriptor(), region.frameName(), onPage(region, image, size)),
                null,
                true);
        source.requireOn(size.width(), size.height());
        String name = UniqueNames.claim(
                region.name().isBlank() ? "frame" : region.name(),
                names,
                note -> note(note.about(region.descriptor())));
        Sprite sprite = Sprite.of(name, Art.of(source));
        sprite = region.pivot() == null ? sprite : sprite.withPivot(region.pivot());
        sprites.add(sprite);
        made.put(region, sprite);
    }
}
