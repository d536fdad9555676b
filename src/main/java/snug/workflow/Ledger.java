package snug.workflow;

import static snug.io.JsonText.object;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.format.Output;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Message;

/**
 * Remembers what Snug exported into a folder, and for which project, in a hidden file there. By it an export knows its
 * own colliders from those that someone else made or changed.
 */
final class Ledger {
    private static final String FILE_NAME = ".snug-exports.json";

    /** {@code project} is empty for an export without one, and {@code image} for a file of many sprites. */
    private record Entry(String project, String image, Map<String, String> digests) {}

    private final Path file;
    private final Map<String, Entry> entries = new TreeMap<>();
    private boolean changed;

    Ledger(Path folder) {
        file = folder.resolve(FILE_NAME);
        if (Files.exists(file)) {
            // Without a readable record every collider counts as someone else's, which is the safe side.
            new Report().attempt(file, () -> entriesIn(JsonNode.read(file))).ifPresent(entries::putAll);
        }
    }

    private static Map<String, Entry> entriesIn(JsonNode root) {
        Map<String, Entry> found = new HashMap<>();
        root.get("files").members().forEach((name, node) -> {
            Map<String, String> digests = new TreeMap<>();
            node.get("colliders").members().forEach((key, digest) -> digests.put(key, digest.text()));
            found.put(name, new Entry(node.text("project", ""), node.text("image", ""), digests));
        });
        return found;
    }

    boolean knows(Path output) {
        return entries.containsKey(FileNames.nameOf(output));
    }

    /** The files that are still there, each of which the project wrote for one sprite or animation. */
    Stream<Path> spriteFilesOf(Path project) {
        return entries.entrySet().stream()
                .filter(entry -> !entry.getValue().image().isEmpty()
                        && entry.getValue().project().equals(relative(project)))
                .map(entry -> FileNames.resolve(file, entry.getKey()))
                .filter(Files::exists);
    }

    /** Why the user should be asked before this is written, if so. */
    Optional<Message> objection(Output output, @Nullable Path project) {
        Map<String, String> replaced = new TreeMap<>(output.found());
        replaced.entrySet().removeAll(output.written().entrySet());
        if (replaced.isEmpty()) {
            return Optional.empty();
        }
        Entry entry = entries.get(FileNames.nameOf(output.file()));
        if (entry == null || !entry.digests().keySet().containsAll(replaced.keySet())) {
            return Optional.of(Message.of("holds work that Snug did not export"));
        }
        if (!entry.digests().entrySet().containsAll(replaced.entrySet())) {
            return Optional.of(Message.of("was changed since Snug exported it"));
        }
        boolean foreign = !entry.project().isEmpty()
                && !entry.project().equals(relative(project))
                && Files.exists(FileNames.resolve(file, entry.project()));
        return foreign
                ? Optional.of(Message.of("was exported by another project, %s", entry.project()))
                : Optional.empty();
    }

    /** Sprites in two folders may share a name, and so a file. Art that has moved or been repacked is no other art. */
    Optional<Message> otherArt(Path output, Set<Path> exportedArt) {
        return Optional.ofNullable(entries.get(FileNames.nameOf(output)))
                .map(Entry::image)
                .filter(image -> !image.isEmpty() && Files.exists(output))
                .map(image -> FileNames.real(FileNames.resolve(file, image)))
                .filter(image -> !exportedArt.contains(image) && Files.exists(image))
                .map(image -> Message.of("was exported from other art, %s", relative(image)));
    }

    void record(Output output, @Nullable Path project, @Nullable Path image) {
        String name = FileNames.nameOf(output.file());
        Entry before = entries.get(name);
        Map<String, String> digests = new TreeMap<>(before == null ? Map.of() : before.digests());
        digests.keySet().removeAll(output.found().keySet());
        digests.putAll(output.written());
        Entry after = new Entry(relative(project), relative(image), digests);
        changed |= !after.equals(entries.put(name, after));
    }

    void save() {
        if (changed) {
            Map<String, Object> files = new TreeMap<>();
            entries.forEach((name, entry) -> files.put(
                    name, object("project", entry.project(), "image", entry.image(), "colliders", entry.digests())));
            AtomicFile.write(file, JsonText.of(object("format", "snug-exports", "version", 1, "files", files)));
        }
    }

    private String relative(@Nullable Path other) {
        return other == null ? "" : FileNames.relative(FileNames.folderOf(file), other);
    }
}
