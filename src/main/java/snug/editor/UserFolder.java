package snug.editor;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;

/** Where Snug keeps a user's preferences, unsaved work, samples and log. */
public final class UserFolder {
    private UserFolder() {}

    /** The system's place for such data, unless the {@code snug.home} property names another. */
    public static Path locate() {
        String chosen = System.getProperty("snug.home");
        return chosen != null
                ? FileNames.absolute(Path.of(chosen))
                : locate(
                        () -> ProjectDirectories.from("", "", "Snug").dataLocalDir,
                        System.getenv("LOCALAPPDATA"),
                        Path.of(System.getProperty("user.home")));
    }

    /** On Windows the library asks PowerShell. Where that is locked down, it throws, or gives a path that starts with "null". */
    static Path locate(Supplier<@Nullable String> library, @Nullable String localAppData, Path home) {
        return absolute(library)
                .or(() -> absolute(() -> localAppData)
                        .map(data -> data.resolve("Snug").resolve("data")))
                .orElse(home.resolve(".snug"));
    }

    private static Optional<Path> absolute(Supplier<@Nullable String> source) {
        try {
            return Optional.ofNullable(source.get()).map(Path::of).filter(Path::isAbsolute);
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }
}
