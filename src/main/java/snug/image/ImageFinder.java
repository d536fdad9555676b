package snug.image;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.stream.Stream;
import snug.io.FileNames;
import snug.io.InputFiles;

/** Finds the images that other files name, also after they were moved from another machine. */
public final class ImageFinder {
    private ImageFinder() {}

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
            Path exact = FileNames.folderOf(file).resolve(way).normalize();
            if (Files.isRegularFile(exact)) {
                return Optional.of(exact);
            }
            String name = plain(exact);
            return InputFiles.beside(exact, other -> plain(other).equalsIgnoreCase(name) && Files.isRegularFile(other))
                    .stream()
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** macOS stores an accent apart from its letter. */
    private static String plain(Path file) {
        return Normalizer.normalize(FileNames.nameOf(file), Normalizer.Form.NFC);
    }
}
