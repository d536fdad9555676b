package snug.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;

/**
 * Finds the images that one file names, also after they were moved, or came from another machine. Make one for each file
 * that is read: it lists the folders around that file only once.
 */
public final class ImageFinder {
    private final Path file;
    private final Consumer<Message> notes;
    private @Nullable NearbyImages nearby;

    /** @param notes hears which image is used in place of one that has moved, or why none is */
    public ImageFinder(Path file, Consumer<Message> notes) {
        this.file = file;
        this.notes = notes;
    }

    /** Where {@link #named} finds it, or else the one image of that name nearby. The caller reports a missing one. */
    public Optional<Path> find(String written) {
        return named(file, written).or(() -> moved(written));
    }

    private Optional<Path> moved(String written) {
        if (written.isBlank()) {
            return Optional.empty();
        }
        if (nearby == null) {
            nearby = new NearbyImages(FileNames.folderOf(file));
        }
        List<Path> candidates = nearby.likeliest(written.replace('\\', '/'));
        List<String> ways = candidates.stream()
                .map(image -> FileNames.relative(FileNames.folderOf(file), image))
                .toList();
        Optional<Path> image = sole(candidates);
        if (image.isPresent()) {
            notes.accept(Message.of("its image \"%s\" is missing, so \"%s\" is used", written, ways.get(0))
                    .about(file));
        } else if (!candidates.isEmpty()) {
            notes.accept(Message.of(
                            "its image \"%s\" could be any of %s, which differ; put the right one beside this file",
                            written, String.join(", ", ways))
                    .about(file));
        }
        return image;
    }

    /** At the path as written, or else beside the file; in any case of letters, and with either kind of slash. */
    public static Optional<Path> named(Path file, String written) {
        String path = written.replace('\\', '/');
        String name = path.substring(path.lastIndexOf('/') + 1);
        // A whole path leads to where the art once was: a copy that came along with the file is the one in use.
        boolean whole = path.matches("(/|[A-Za-z]:).*");
        return (whole ? Stream.of(name, path) : Stream.of(path, name))
                .flatMap(way -> at(file, way).stream())
                .findFirst();
    }

    /** The image beside the file that has its name: {@code hero.png} for {@code hero.atlas.txt} or {@code hero.png.json}. */
    public static Optional<Path> namesake(Path file) {
        String stem = Images.withoutEnding(
                FileNames.withoutExtension(FileNames.nameOf(file).replaceFirst("(?i)\\.txt$", "")));
        return Images.ENDINGS.stream()
                .flatMap(ending -> at(file, stem + ending).stream())
                .findFirst();
    }

    private static Optional<Path> at(Path file, String way) {
        try {
            return sole(spellings(FileNames.folderOf(file).resolve(way).normalize()).stream()
                    .filter(Files::isRegularFile)
                    .toList());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** What exists at this path, or would on a disk that ignores case and how accents are stored. */
    private static List<Path> spellings(Path path) {
        Path parent = path.getParent();
        if (Files.exists(path) || parent == null) {
            return List.of(path);
        }
        String name = NearbyImages.plain(FileNames.nameOf(path));
        return spellings(parent).stream()
                .flatMap(folder ->
                        InputFiles.inside(
                                folder,
                                other -> NearbyImages.plain(FileNames.nameOf(other))
                                        .equals(name))
                                .stream())
                .toList();
    }

    /** The first, if all are copies of it. */
    private static Optional<Path> sole(List<Path> images) {
        try {
            for (int i = 1; i < images.size(); i++) {
                if (Files.mismatch(images.get(0), images.get(i)) >= 0) {
                    return Optional.empty();
                }
            }
            return images.stream().findFirst();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
