package snug.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Numbers;
import snug.io.batch.Report;

/** What the window remembers between runs. Losing it costs no work, so a file that cannot be read or written is passed over. */
public final class Preferences {
    private static final int RECENT_FILES = 10;

    private final Path file;
    private final Map<String, String> values = new TreeMap<>();

    public Preferences(Path folder) {
        file = folder.resolve("preferences.json");
        new Report().attempt(file, () -> {
            JsonNode.read(file).members().forEach((key, value) -> values.put(key, value.text()));
            return values;
        });
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.get(key));
    }

    public double number(String key, double absent) {
        return text(key)
                .flatMap(text -> new Report().attempt(file, () -> Numbers.parse(file, key, text)))
                .orElse(absent);
    }

    public boolean flag(String key, boolean absent) {
        return text(key).map(Boolean::parseBoolean).orElse(absent);
    }

    public void put(String key, Object value) {
        values.put(key, value.toString());
    }

    /** The newest first. */
    public List<Path> recentFiles() {
        return IntStream.range(0, RECENT_FILES)
                .mapToObj(i -> text("recent." + i))
                .flatMap(Optional::stream)
                .flatMap(path -> new Report().attempt(file, () -> FileNames.resolve(file, path)).stream())
                .toList();
    }

    public void addRecent(Path opened) {
        List<Path> recent = Stream.concat(Stream.of(FileNames.absolute(opened)), recentFiles().stream())
                .distinct()
                .limit(RECENT_FILES)
                .toList();
        IntStream.range(0, recent.size()).forEach(i -> put("recent." + i, recent.get(i)));
        save();
    }

    public void save() {
        new Report().attempt(file, () -> AtomicFile.write(file, JsonText.of(values)));
    }
}
