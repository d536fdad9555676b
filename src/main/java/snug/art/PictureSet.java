package snug.art;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.image.ArtSource;
import snug.image.Background;
import snug.image.Images;
import snug.image.Place;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.NumberedName;
import snug.project.Sprite;
import snug.project.SpriteDefaults;

/**
 * Sprites whose pictures can trade places, and the pictures that their files hold now: the frames of an atlas and its
 * other packs, the parts of a sheet, or numbered images in one folder.
 *
 * @param offers untraced, and named as their file names them
 * @param troubles why some pictures could not be listed
 */
record PictureSet(Kind kind, List<Sprite> members, List<Sprite> offers, List<Message> troubles) {
    private static final Pattern PACK_NUMBER = Pattern.compile("[-_]?\\d+(?=\\.\\D+\\z)");

    enum Kind {
        ATLAS,
        GRID,
        ISLANDS,
        NUMBERED,
        ALONE;

        boolean isSheet() {
            return this == GRID || this == ISLANDS;
        }
    }

    /** Equal for the sprites of one set. */
    record Key(
            Kind kind,
            String place,
            @Nullable Sheet sheet,
            @Nullable Background background) {
        static Key of(Sprite sprite) {
            ArtSource source = sprite.art().source();
            Optional<String> series = series(source.image());
            if (source.isPacked()) {
                return new Key(Kind.ATLAS, pack(source.file()), null, source.background());
            }
            if (source.frame() == null && series.isPresent()) {
                return new Key(Kind.NUMBERED, series.get(), null, source.background());
            }
            boolean island = source.place() instanceof Place.Cut
                    && (sprite.collider().tracing()
                            || FrameName.of(sprite).own().length()
                                    > FrameName.base(source).length());
            Kind kind = source.sheet() != null ? Kind.GRID : island ? Kind.ISLANDS : Kind.ALONE;
            return new Key(kind, source.image().toString(), source.sheet(), source.background());
        }
    }

    /** The same for all the numbered images of one name in one folder. */
    static Optional<String> series(Path image) {
        return NumberedName.of(FileNames.withoutExtension(FileNames.nameOf(image)))
                .filter(name -> Images.isImage(image))
                .map(name -> image.toString()
                                .substring(
                                        0,
                                        image.toString().length()
                                                - FileNames.nameOf(image).length())
                        + name.stem());
    }

    /** More than one set only for atlases that are numbered alike, but are not packs of one export. */
    static List<PictureSet> read(Key key, List<Sprite> members, ArtLibrary library, Atlases atlases) {
        if (key.kind() == Kind.ATLAS) {
            return atlases(key, members, atlases);
        }
        Sprite member = members.get(0);
        Path image = member.art().source().image();
        Report report = new Report();
        List<Sprite> offers = switch (key.kind()) {
            case NUMBERED ->
                Batch.run(
                        InputFiles.beside(
                                image,
                                file -> file.toString().startsWith(key.place())
                                        && series(file).equals(Optional.of(key.place()))),
                        file -> file,
                        new Report(),
                        Progress.NONE,
                        (file, own) -> whole(file, key));
            case GRID, ISLANDS ->
                report.attempt(image, () -> parts(SpriteDefaults.from(member), whole(image, key), key.sheet(), library))
                        .orElse(List.of());
            case ATLAS, ALONE -> List.of();
        };
        return List.of(new PictureSet(key.kind(), members, offers, report.failures()));
    }

    private static Sprite whole(Path image, Key key) {
        ArtSource source = ArtSource.of(image).withBackground(key.background());
        return Sprite.of(FrameName.base(source), Art.of(source));
    }

    private static List<Sprite> parts(SpriteDefaults like, Sprite whole, @Nullable Sheet sheet, ArtLibrary library) {
        return sheet == null
                ? Sheets.byIslands(like.applyTo(whole), library)
                : Sheets.byGrid(like.applyTo(whole), sheet, library);
    }

    private static List<PictureSet> atlases(Key key, List<Sprite> members, Atlases atlases) {
        Map<Path, List<Sprite>> used = members.stream()
                .collect(Collectors.groupingBy(PictureSet::descriptor, LinkedHashMap::new, Collectors.toList()));
        List<PictureSet> each = Stream.concat(
                        used.keySet().stream(),
                        InputFiles.beside(
                                descriptor(members.get(0)), file -> pack(file).equals(key.place()))
                                .stream())
                .distinct()
                .map(descriptor -> atlas(descriptor, used.getOrDefault(descriptor, List.of()), key, atlases))
                .toList();
        List<PictureSet> inUse = each.subList(0, used.size());
        List<Sprite> offers =
                each.stream().flatMap(set -> set.offers().stream()).distinct().toList();
        // The packs of one export never repeat a name.
        return offers.stream().map(Sprite::name).distinct().count() < offers.size()
                ? inUse
                : List.of(new PictureSet(
                        Kind.ATLAS,
                        members,
                        offers,
                        inUse.stream().flatMap(set -> set.troubles().stream()).toList()));
    }

    private static PictureSet atlas(Path descriptor, List<Sprite> members, Key key, Atlases atlases) {
        Report report = new Report();
        List<Sprite> offers = atlases.framesOf(descriptor, report).stream()
                .map(frame -> frame.withArt(
                        frame.art().withSource(frame.art().source().withBackground(key.background()))))
                .toList();
        return new PictureSet(Kind.ATLAS, members, offers, report.failures());
    }

    private static Path descriptor(Sprite frame) {
        return frame.art().source().file();
    }

    private static String pack(Path descriptor) {
        return FileNames.folderOf(descriptor) + "/"
                + PACK_NUMBER.matcher(FileNames.nameOf(descriptor)).replaceFirst("");
    }
}
