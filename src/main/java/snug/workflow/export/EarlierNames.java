package snug.workflow.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import snug.art.Folders;

/** The names that an export without a project gave to sprites before. A game may use them, so they keep their meaning. */
public final class EarlierNames {
    private EarlierNames() {}

    /** The image or atlas behind each name in the file, or in the files of the folder. */
    public static Map<String, Path> at(Path output) {
        Ledger ledger = new Ledger();
        Map<String, Path> names = new HashMap<>();
        (Files.isDirectory(output) ? Folders.foldersIn(output).stream().flatMap(ledger::filesIn) : Stream.of(output))
                .filter(Files::exists)
                .flatMap(file -> ledger.recorded(file).stream().limit(1))
                .forEach(claim -> names.putAll(claim.sprites()));
        return names;
    }
}
