package snug.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.GameCharacter;
import snug.project.Sprite;

/** Opens an atlas, or a file that another collider tool saved. */
public interface SpriteReader {
    /**
     * What a file holds. Art is not decoded, and sprites that bring no shapes are not traced yet.
     *
     * @param failures parts that could not be read, while the rest could
     * @param targets where another tool's colliders go back to, so that the game gets the edited ones
     */
    record Contents(
            List<Sprite> sprites,
            List<GameCharacter> characters,
            List<Message> notes,
            List<Message> failures,
            List<ExportTarget> targets) {
        public Contents(List<Sprite> sprites, List<GameCharacter> characters, Report report) {
            this(List.copyOf(sprites), characters, report.notes(), report.failures(), List.of());
        }

        public Contents exportedTo(String format, Path path) {
            return new Contents(sprites, characters, notes, failures, List.of(ExportTarget.of(format, path)));
        }

        public static Contents of(List<Sprite> sprites) {
            return new Contents(sprites, List.of(), new Report());
        }
    }

    /** What its files' names may end with, in lower case. */
    List<String> endings();

    /** Whether a file of that name is worth a look. */
    default boolean mayRead(Path file) {
        return FileNames.hasAnyEnding(file, endings());
    }

    /** Whether it reads atlases, which are also picked up from folders. Other files must be named. */
    default boolean readsAtlases() {
        return false;
    }

    /**
     * Empty when the file is of another kind with the same ending.
     *
     * @throws SnugException when it is damaged
     */
    Optional<Contents> read(Path file);
}
