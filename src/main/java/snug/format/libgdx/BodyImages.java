package snug.format.libgdx;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import snug.image.ArtSource;
import snug.image.ImageFinder;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Art;

/** Finds the art of one project's bodies. Points count in image widths, so a body without art needs a made-up size. */
final class BodyImages {
    private static final int MADE_UP_WIDTH = 1024;
    /** Ends the made-up file name of a body that never had an image. */
    private static final String NONE = " (no image)";

    private final Path file;
    private final Consumer<Message> notes;
    private final ImageFinder finder;

    BodyImages(Path file, Consumer<Message> notes) {
        this.file = file;
        this.notes = notes;
        finder = new ImageFinder(file, notes);
    }

    static boolean isNone(ArtSource source) {
        return FileNames.nameOf(source.image()).endsWith(NONE);
    }

    /**
     * @param written the body's image path, or empty
     * @param top how high its shapes reach, in widths
     */
    Art of(String name, String written, double top) {
        Optional<Path> image = finder.find(written.isEmpty() ? namesake(name) : written);
        if (image.isPresent()) {
            try {
                return Art.of(ArtSource.of(image.get()));
            } catch (SnugException unreadable) {
                notes.accept(unreadable.reason());
            }
        } else if (!written.isEmpty()) {
            notes.accept(Message.of("its image \"%s\" is missing", written).about(file));
        }
        notes.accept(Message.of("has no image, so its size is unknown: it is taken to be %d px wide", MADE_UP_WIDTH)
                .about(name));
        Path absent = image.orElseGet(() -> FileNames.resolve(
                file, written.isEmpty() ? name.replaceAll("[^\\w -]", "_") + NONE : written.replace('\\', '/')));
        int height = (int) Math.max(1, Math.min(Limits.IMAGE_SIDE, Math.ceil(top * MADE_UP_WIDTH)));
        return new Art(ArtSource.of(absent), MADE_UP_WIDTH, height, null);
    }

    /** Bodies are often named after their images. */
    private static String namesake(String body) {
        return Images.withoutEnding(body).equals(body) ? body + ".png" : body;
    }
}
