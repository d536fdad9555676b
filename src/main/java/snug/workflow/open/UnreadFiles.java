package snug.workflow.open;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import snug.format.Formats;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Ledger;

/** Names the art and the colliders in a folder that opening the folder passes over, in one message for each kind. */
final class UnreadFiles {
    private static final int NAMED = 5;
    private static final Set<String> OTHER_ART = Set.of(
            "psd",
            "psb",
            "ase",
            "aseprite",
            "xcf",
            "kra",
            "ora",
            "clip",
            "svg",
            "tga",
            "tif",
            "tiff",
            "dds",
            "ktx",
            "ktx2",
            "pvr",
            "astc",
            "avif",
            "heic",
            "jxl",
            "qoi",
            "exr");

    private UnreadFiles() {}

    static void name(Path folder, List<Path> passedOver, Report report) {
        Ledger ledger = new Ledger();
        Map<String, List<Path>> byEnding = passedOver.stream()
                .filter(file -> OTHER_ART.contains(ending(file)) || mayHoldColliders(file))
                .filter(file -> ledger.claims(file).isEmpty())
                .collect(Collectors.groupingBy(UnreadFiles::ending, TreeMap::new, Collectors.toList()));
        byEnding.forEach((ending, files) -> {
            String first = files.stream()
                    .limit(NAMED)
                    .map(file -> FileNames.relative(folder, file))
                    .collect(Collectors.joining(", "));
            Object names = files.size() > NAMED ? Message.of("%s and %d more", first, files.size() - NAMED) : first;
            report.note((OTHER_ART.contains(ending)
                            ? Message.of("not read: %s; save such art as PNG", names)
                            : Message.of("not read: %s; open such a file by itself for the colliders in it", names))
                    .about(folder));
        });
    }

    /** A game is full of JSON, so that is looked into; the other endings speak for themselves. */
    private static boolean mayHoldColliders(Path file) {
        return ProjectFiles.isProject(file)
                || Formats.readers().stream()
                        .filter(reader -> !reader.readsAtlases() && FileNames.hasAnyEnding(file, reader.endings()))
                        .anyMatch(reader -> !Set.of("json", "xml").contains(ending(file))
                                || new Report()
                                        .attempt(file, () -> reader.read(FileNames.absolute(file)))
                                        .flatMap(contents -> contents)
                                        .isPresent());
    }

    private static String ending(Path file) {
        String name = FileNames.nameOf(file);
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
