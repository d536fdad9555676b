package snug.workflow.export;

import static snug.io.JsonText.object;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.SnugException;
import snug.io.batch.Report;

/**
 * The record of exports, in a hidden folder beside them. Each exported file has a file of its own there, with a claim on
 * each line, so that version control can merge any two records. What cannot be read claims nothing: the safe side.
 */
public final class Ledger {
    private static final String FOLDER = ".snug-exports";
    private static final String ENDING = ".jsonl";
    private static final int VERSION = 2;

    /** Version 1 held a whole folder's claims. It is read, and never written. */
    private static final String VERSION_1 = ".snug-exports.json";

    private final Map<Path, Map<String, Claim>> version1 = new HashMap<>();

    /** The newest first. */
    public List<Claim> claims(Path file) {
        List<Claim> recorded = recorded(file);
        Claim first = version1(FileNames.folderOf(file)).get(FileNames.nameOf(file));
        return first == null
                ? recorded
                : Stream.concat(recorded.stream(), Stream.of(first)).toList();
    }

    /** Only those that {@link #record} wrote. */
    List<Claim> recorded(Path file) {
        Path record = recordOf(file);
        if (!Files.exists(record)) {
            return List.of();
        }
        Report unreadable = new Report();
        return unreadable.attempt(record, () -> InputFiles.text(record)).stream()
                .flatMap(String::lines)
                .flatMap(line -> unreadable.attempt(record, () -> claim(file, JsonNode.parse(record, line))).stream())
                .toList();
    }

    /** The files of a folder that have a claim, whether they are still there or not. */
    Stream<Path> filesIn(Path folder) {
        Stream<String> names =
                InputFiles.beside(folder.resolve(FOLDER).resolve(ENDING), record -> FileNames.hasEnding(record, ENDING))
                        .stream()
                        .map(record -> FileNames.withoutExtension(FileNames.nameOf(record)));
        return Stream.concat(names, version1(folder).keySet().stream())
                .distinct()
                .map(name -> FileNames.resolve(folder.resolve(FOLDER), name))
                .filter(file -> FileNames.folderOf(file).equals(folder));
    }

    void record(Path file, List<Claim> claims) {
        Path record = recordOf(file);
        if (!Files.exists(record.resolveSibling(".gitattributes"))) {
            AtomicFile.write(record.resolveSibling(".gitattributes"), "*" + ENDING + " merge=union\n");
        }
        AtomicFile.write(
                record,
                claims.stream().map(claim -> JsonText.line(line(file, claim))).collect(Collectors.joining()));
    }

    /** From now on, nothing in the file is Snug's. */
    void forget(Path file) {
        if (Files.exists(file) && version1(FileNames.folderOf(file)).containsKey(FileNames.nameOf(file))) {
            record(file, List.of(new Claim(null, null, Map.of(), Map.of())));
            return;
        }
        try {
            Files.deleteIfExists(recordOf(file));
        } catch (IOException e) {
            throw SnugException.writing(recordOf(file), e);
        }
    }

    /** Removes what a killed export left half written, in the folder and in its record. */
    static void tidy(Path folder) {
        AtomicFile.removeAbandonedDrafts(folder);
        AtomicFile.removeAbandonedDrafts(folder.resolve(FOLDER));
    }

    private static Path recordOf(Path file) {
        return FileNames.folderOf(file).resolve(FOLDER).resolve(FileNames.nameOf(file) + ENDING);
    }

    private Map<String, Claim> version1(Path folder) {
        return version1.computeIfAbsent(folder, unused -> {
            Path record = folder.resolve(VERSION_1);
            Map<String, Claim> claims = new HashMap<>();
            if (Files.exists(record)) {
                new Report().attempt(record, () -> {
                    JsonNode.read(record)
                            .get("files")
                            .members()
                            .forEach((name, node) -> claims.put(name, claim(record, node)));
                    return claims;
                });
            }
            return claims;
        });
    }

    private static Map<String, @Nullable Object> line(Path file, Claim claim) {
        Map<String, String> sprites = new TreeMap<>();
        claim.sprites().forEach((name, source) -> sprites.put(name, FileNames.way(file, source)));
        return object(
                "version", VERSION,
                "project", claim.project() == null ? null : FileNames.way(file, claim.project()),
                "image", claim.image() == null ? null : FileNames.way(file, claim.image()),
                "colliders", new TreeMap<>(claim.digests()),
                "sprites", sprites.isEmpty() ? null : sprites);
    }

    private static Claim claim(Path file, JsonNode node) {
        Map<String, String> digests = new HashMap<>();
        node.get("colliders").members().forEach((key, digest) -> digests.put(key, digest.text()));
        Map<String, Path> sprites = new HashMap<>();
        node.find("sprites")
                .ifPresent(names -> names.members()
                        .forEach((name, source) -> sprites.put(name, FileNames.follow(file, source.text()))));
        return new Claim(path(file, node.text("project", "")), path(file, node.text("image", "")), digests, sprites);
    }

    private static @Nullable Path path(Path file, String way) {
        return way.isEmpty() ? null : FileNames.follow(file, way);
    }
}
