package snug.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import snug.collider.Traits;
import snug.io.FileNames;
import snug.io.Message;

/** Writes colliders for one engine or tool. It touches no file: it says what each should hold. */
public interface Format {
    /** As given to {@code --format}, and stored in projects. */
    String name();

    /** One line for lists of formats. */
    Message title();

    /** What its files' names end with, such as {@code .tscn}. */
    String ending();

    /** Whether the name has the extension of this format's files. */
    default boolean isNamedBy(Path file) {
        return FileNames.hasEnding(file, ending().substring(ending().lastIndexOf('.')));
    }

    Traits traits();

    /**
     * The files to write. One that cannot be made or understood is reported with {@link Export#attempt}, or by throwing
     * {@link SnugException} when there is just one.
     */
    List<Output> write(Export export);

    /**
     * A user's file without all that Snug added to it; empty when the format cannot tell that from the rest. Its
     * {@code found} holds the colliders that go, and its {@code written} nothing.
     */
    default Optional<Output> withdraw(Path file, String text) {
        return Optional.empty();
    }
}
