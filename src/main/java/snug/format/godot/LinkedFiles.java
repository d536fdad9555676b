package snug.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;

/** The scenes and resources that a file refers to. Each is read once, when it is needed, and never changed. */
final class LinkedFiles {
    private final ResourcePaths paths;
    private final Map<Path, Optional<GodotDocument>> documents = new HashMap<>();
    private final List<Message> unread = new ArrayList<>();

    LinkedFiles(ResourcePaths paths) {
        this.paths = paths;
    }

    static boolean isText(Path file) {
        return FileNames.hasEnding(file, ".tres") || FileNames.hasEnding(file, ".tscn");
    }

    /** Empty when it cannot be read, which costs only what is in it. */
    Optional<GodotDocument> open(Path file) {
        return documents.computeIfAbsent(file, unused -> {
            try {
                if (!isText(file)) {
                    throw SnugException.in(file, "is not one of Godot's text files, so Snug cannot see what it shows");
                }
                return Optional.of(new GodotDocument(file, InputFiles.text(file), paths.from(file), this));
            } catch (SnugException e) {
                unread.add(e.reason());
                return Optional.empty();
            }
        });
    }

    /** Why each file could not be read. */
    List<Message> unread() {
        return List.copyOf(unread);
    }
}
