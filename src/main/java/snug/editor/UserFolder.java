package snug.editor;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import snug.io.FileNames;

/** Where Snug keeps a user's preferences, unsaved work, samples and log. */
public final class UserFolder {
    private UserFolder() {}

    /** The system's place for such data, unless the {@code snug.home} property names another. */
    public static Path locate() {
        String chosen = System.getProperty("snug.home");
        return FileNames.absolute(
                Path.of(chosen != null ? chosen : ProjectDirectories.from("", "", "Snug").dataLocalDir));
    }
}
