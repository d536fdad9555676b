package snug.workflow.open;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.art.Folders;
import snug.format.Formats;
import snug.format.SpriteReader;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.ImageFinder;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.ExportTarget;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.UniqueNames;
import snug.project.edit.Characters;

/** Finds the sprites in images, folders, atlases and other tools' files, and gives each a name of its own. */
public final class Inputs {
    /** What a file holds, and the path inside the folder given that leads its sprites' names. */
    private record Found(String prefix, Path file, SpriteReader.Contents contents) {}

    /** One atlas is often exported in several formats side by side. */
    private record Picture(Path image, @Nullable Frame frame, String name) {}

    private final Report report;
    private final Set<String> names;
    private final Set<Id> ids;
    private final Set<String> characterNames;
    private final Set<ArtSource> sources = new HashSet<>();
    /** The sprites that imported shapes may take the place of, as nothing was done to theirs. */
    private final Map<ArtSource, Sprite> untouched = new HashMap<>();

    private final Map<String, Path> reserved = new HashMap<>();
    private final Set<Picture> pictures = new HashSet<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final List<GameCharacter> characters = new ArrayList<>();
    private final List<ExportTarget> targets = new ArrayList<>();

    private Inputs(Project project, Report report) {
        this.report = report;
        names = project.spriteNames();
        ids = new HashSet<>(project.spriteIds());
        characterNames = new HashSet<>(
                project.characters().stream().map(GameCharacter::name).toList());
        project.sprites().forEach(sprite -> sources.add(sprite.art().source().withBackground(null)));
        project.sprites().stream()
                .filter(sprite -> !sprite.collider().hasHandWork())
                .forEach(sprite -> untouched.put(sprite.art().source(), sprite));
    }

    /** The sprites and animations that the paths would add to the project. Nothing is traced yet. */
    public static Project gather(Project project, List<Path> paths, Report report) {
        return gather(project, paths, Map::of, report);
    }

    /** {@code earlierNames} gives the file behind each name that is in use elsewhere, which then stays that file's. */
    public static Project gather(
            Project project, List<Path> paths, Supplier<Map<String, Path>> earlierNames, Report report) {
        Inputs inputs = new Inputs(project, report);
        Set<Path> cutUp = project.sprites().stream()
                .map(sprite -> sprite.art().source())
                .filter(source -> source.frame() != null && source.linked())
                .map(ArtSource::image)
                .collect(Collectors.toSet());
        List<Found> found = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                inputs.inFolder(path).stream()
                        .filter(one -> !cutUp.contains(FileNames.absolute(one.file())))
                        .forEach(found::add);
            } else {
                report.attempt(path, () -> open(path)).ifPresent(contents -> found.add(new Found("", path, contents)));
            }
        }
        Set<Path> pages = found.stream()
                .flatMap(one -> one.contents().sprites().stream())
                .map(sprite -> sprite.art().source())
                .filter(source -> source.isPacked())
                .map(ArtSource::image)
                .collect(Collectors.toSet());
        found.removeIf(one -> pages.contains(FileNames.absolute(one.file())));
        inputs.reserve(found, earlierNames);
        found.forEach(one -> inputs.add(one, found.size() == 1));
        return Characters.joined(
                        project.regrouped(
                                inputs.sprites.stream()
                                        .map(project.defaults()::applyTo)
                                        .toList(),
                                List.of(),
                                List.of()),
                        inputs.characters)
                .withTargets(inputs.targets);
    }

    public static List<Sprite> framesOf(Path atlas, Report report) {
        Optional<SpriteReader.Contents> contents = report.attempt(
                atlas, () -> read(atlas, true).orElseThrow(() -> SnugException.in(atlas, "is not an atlas any more")));
        contents.ifPresent(read -> read.failures().forEach(report::fail));
        return contents.map(SpriteReader.Contents::sprites).orElse(List.of());
    }

    /** What a file holds, unless no reader knows its kind. */
    private static Optional<SpriteReader.Contents> read(Path file, boolean atlasesOnly) {
        return Formats.readers().stream()
                .filter(reader -> reader.readsAtlases() || !atlasesOnly)
                .filter(reader -> reader.mayRead(file))
                .flatMap(reader -> reader.read(FileNames.absolute(file)).stream())
                .findFirst();
    }

    private static SpriteReader.Contents open(Path file) {
        if (!Files.exists(file)) {
            throw SnugException.reading(file, new NoSuchFileException(file.toString()));
        }
        if (Images.isImage(file)) {
            return image(file);
        }
        return read(file, false)
                .orElseThrow(
                        () -> SnugException.in(file, "is not an image, an atlas or a collider file that Snug reads"));
    }

    private static SpriteReader.Contents image(Path file) {
        return SpriteReader.Contents.of(
                List.of(Sprite.of(FileNames.withoutExtension(FileNames.nameOf(file)), Art.of(ArtSource.of(file)))));
    }

    private List<Found> inFolder(Path folder) {
        int failures = report.failures().size();
        List<Path> files = Folders.filesIn(folder, report);
        Set<Path> passedOver = ConcurrentHashMap.newKeySet();
        List<Found> found = Batch.run(files, file -> file, report, Progress.NONE, (file, own) -> {
                    String inside = FileNames.relative(folder, FileNames.folderOf(file));
                    Optional<SpriteReader.Contents> read =
                            Images.isImage(file) ? Optional.of(image(file)) : atlasIn(file, own);
                    if (read.isEmpty()) {
                        passedOver.add(file);
                    }
                    return read.map(contents ->
                            new Found(inside.isEmpty() ? "" : inside + "/", FileNames.spellable(file), contents));
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
        UnreadFiles.name(folder, files.stream().filter(passedOver::contains).toList(), report);
        if (found.isEmpty() && report.failures().size() == failures) {
            report.fail(Message.of("holds no images or atlases").about(folder));
        }
        return found;
    }

    /** A game's folder is full of JSON and XML that is no atlas: only one with an image of its name must be readable. */
    private static Optional<SpriteReader.Contents> atlasIn(Path file, Report report) {
        Report own = new Report();
        Optional<SpriteReader.Contents> atlas =
                own.attempt(file, () -> read(file, true)).flatMap(contents -> contents);
        for (Message failure : own.failures()) {
            if (ImageFinder.namesake(file).isPresent()) {
                report.fail(failure);
            } else {
                report.note(failure);
            }
        }
        return atlas;
    }

    /** Only a name that two files want can change hands. */
    private void reserve(List<Found> found, Supplier<Map<String, Path>> earlierNames) {
        Map<String, List<Path>> wanted = new HashMap<>();
        found.forEach(one -> one.contents()
                .sprites()
                .forEach(sprite -> wanted.computeIfAbsent(one.prefix() + sprite.name(), name -> new ArrayList<>())
                        .add(FileNames.absolute(one.file()))));
        wanted.values().removeIf(files -> files.size() < 2);
        if (!wanted.isEmpty()) {
            reserved.putAll(earlierNames.get());
            reserved.entrySet()
                    .removeIf(name ->
                            !wanted.getOrDefault(name.getKey(), List.of()).contains(name.getValue()));
        }
    }

    /** A frame whose name is another file's leads with its atlas. */
    private String claimName(Found found, Sprite sprite) {
        String wanted = found.prefix() + sprite.name();
        Path file = FileNames.absolute(found.file());
        boolean anothers = !reserved.getOrDefault(wanted, file).equals(file)
                || (names.contains(wanted) && !file.equals(reserved.get(wanted)));
        String led = found.prefix() + FileNames.withoutExtension(FileNames.nameOf(file)) + "/" + sprite.name();
        String name = UniqueNames.claim(
                !anothers
                        ? wanted
                        : sprite.art().source().isPacked() ? led : names.contains(wanted) ? wanted : wanted + "-2",
                names);
        if (name.equals(wanted)) {
            reserved.put(name, file);
        } else {
            report.note(Message.of("the name \"%s\" is taken, so this one is \"%s\"", wanted, name)
                    .about(found.file()));
        }
        return name;
    }

    /** A file that is not {@code alone} takes back only its own sprites. */
    private void add(Found found, boolean alone) {
        SpriteReader.Contents contents = found.contents();
        contents.notes().forEach(report::note);
        contents.failures().forEach(report::fail);
        Map<Id, Id> given = new LinkedHashMap<>();
        Set<ArtSource> added = new HashSet<>();
        for (Sprite sprite : contents.sprites()) {
            ArtSource source = sprite.art().source();
            if (sprite.collider().tracing()
                    && (sources.contains(source)
                            || !pictures.add(new Picture(source.image(), source.frame(), sprite.name())))) {
                continue;
            }
            Sprite replaced = untouched.remove(source);
            String name = replaced == null ? claimName(found, sprite) : replaced.name();
            Id id = replaced == null ? Id.claim(name, ids) : replaced.id();
            given.putIfAbsent(sprite.id(), id);
            added.add(source);
            sprites.add(sprite.withName(name).withId(id));
        }
        sources.addAll(added);
        contents.targets()
                .forEach(target -> targets.add(alone ? target : target.withSprites(List.copyOf(given.values()))));
        contents.characters().stream()
                .map(character -> character.mapped(given::get))
                .filter(character -> !character.animations().isEmpty())
                .forEach(character -> characters.add(character.renamed(
                        UniqueNames.claim(found.prefix() + character.name(), characterNames, report::note))));
    }
}
