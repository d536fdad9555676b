package snug.workflow;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import snug.format.Formats;
import snug.format.SpriteReader;
import snug.image.ArtSource;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.NaturalOrder;
import snug.io.SnugException;
import snug.project.Animation;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;

/** Finds the sprites in images, folders, atlases and other tools' files, and gives each a name of its own. */
public final class Inputs {
    private final Report report;
    private final Set<String> names = new HashSet<>();
    private final Set<ArtSource> sources = new HashSet<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private final List<Animation> animations = new ArrayList<>();

    private Inputs(Project project, Report report) {
        this.report = report;
        for (Sprite sprite : project.sprites()) {
            names.add(sprite.name());
            sources.add(sprite.art().source().withBackground(null));
        }
    }

    /** The sprites and animations that the paths would add to the project. Nothing is traced yet. */
    public static Project gather(Project project, List<Path> paths, Report report) {
        Inputs inputs = new Inputs(project, report);
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                inputs.addFolder(path);
            } else {
                report.attempt(path, () -> open(path)).ifPresent(contents -> inputs.add("", path, contents));
            }
        }
        return project.withSprites(
                        inputs.sprites.stream().map(project.defaults()::applyTo).toList())
                .withAnimations(inputs.animations);
    }

    /** What a file holds, unless no reader knows its kind. */
    static Optional<SpriteReader.Contents> read(Path file, boolean atlasesOnly) {
        return Formats.readers().stream()
                .filter(reader -> reader.readsAtlases() || !atlasesOnly)
                .filter(reader -> reader.endings().stream().anyMatch(ending -> FileNames.hasEnding(file, ending)))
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

    private void addFolder(Path folder) {
        List<Path> files = filesIn(folder);
        Map<Path, SpriteReader.Contents> found = new HashMap<>();
        Set<Path> pages = new HashSet<>();
        for (Path file : files) {
            if (!Images.isImage(file)) {
                atlasIn(file).ifPresent(atlas -> {
                    found.put(file, atlas);
                    atlas.sprites()
                            .forEach(sprite -> pages.add(sprite.art().source().image()));
                });
            }
        }
        List<Path> images = files.stream()
                .filter(file -> Images.isImage(file) && !pages.contains(FileNames.absolute(file)))
                .toList();
        if (images.isEmpty() && found.isEmpty()) {
            report.fail(Message.of("holds no images or atlases").about(folder));
        }
        Batch.run(images, file -> file, report, Progress.NONE, (file, own) -> Map.entry(file, image(file)))
                .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
        for (Path file : files) {
            SpriteReader.Contents contents = found.get(file);
            if (contents != null) {
                String inside = FileNames.relative(folder, FileNames.folderOf(file));
                add(inside.isEmpty() ? "" : inside + "/", file, contents);
            }
        }
    }

    /** A game's folder is full of JSON and XML that is no atlas: only one with an image of its name must be readable. */
    private Optional<SpriteReader.Contents> atlasIn(Path file) {
        Report own = new Report();
        Optional<SpriteReader.Contents> atlas =
                own.attempt(file, () -> read(file, true)).flatMap(contents -> contents);
        String stem = FileNames.withoutExtension(FileNames.nameOf(file));
        boolean besideImage =
                Images.ENDINGS.stream().anyMatch(ending -> Files.exists(file.resolveSibling(stem + ending)));
        own.failures().forEach(besideImage ? report::fail : report::note);
        return atlas;
    }

    private List<Path> filesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Limits.NESTING, new SimpleFileVisitor<Path>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                            return isHidden(inner) && !inner.equals(folder)
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (!isHidden(file) && !attributes.isOther()) {
                                files.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException cause) {
                            if (!(cause instanceof java.nio.file.FileSystemLoopException)) {
                                report.fail(SnugException.reading(file, cause).reason());
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            report.fail(SnugException.reading(folder, e).reason());
        }
        files.sort(Comparator.comparing(file -> file.toString().replace('\\', '/'), NaturalOrder::compare));
        return files;
    }

    /** Engines keep their caches in dot folders, and macOS leaves a dot file beside each image on a foreign disk. */
    private static boolean isHidden(Path file) {
        return FileNames.nameOf(file).startsWith(".");
    }

    private void add(String prefix, Path file, SpriteReader.Contents contents) {
        contents.notes().forEach(report::note);
        contents.failures().forEach(report::fail);
        Map<String, String> given = new HashMap<>();
        Set<ArtSource> added = new HashSet<>();
        for (Sprite sprite : contents.sprites()) {
            if (sprite.collider().tracing() && sources.contains(sprite.art().source())) {
                continue;
            }
            String wanted = prefix + sprite.name();
            String name = wanted;
            for (int copy = 2; !names.add(name); copy++) {
                name = wanted + "-" + copy;
            }
            if (!name.equals(wanted)) {
                report.note(Message.of("another sprite is named \"%s\", so this one is \"%s\"", wanted, name)
                        .about(file));
            }
            given.putIfAbsent(sprite.name(), name);
            added.add(sprite.art().source());
            sprites.add(sprite.withName(name));
        }
        sources.addAll(added);
        contents.animations().stream()
                .map(animation -> animation.renamed(given::get).withName(prefix + animation.name()))
                .filter(animation -> !animation.frames().isEmpty())
                .forEach(animations::add);
    }
}
