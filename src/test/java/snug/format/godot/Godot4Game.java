package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snug.Engines;
import snug.format.Exports;
import snug.io.JsonNode;
import snug.io.JsonText;

/** A Godot 4 project whose scenes are played, all in one run of the engine. */
final class Godot4Game {
    private final Path folder;
    private final List<Map<String, Object>> jobs = new ArrayList<>();

    Godot4Game(Path folder) throws IOException {
        Engines.require();
        this.folder = Files.createDirectories(folder);
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        Exports.copyScript(getClass(), "play.gd", folder);
    }

    /** The settings come in pairs, as play.gd reads them. */
    void add(String name, String file, Object... settings) {
        Map<String, Object> job = new HashMap<>(Map.of("name", name, "file", "res://" + file));
        for (int i = 0; i < settings.length; i += 2) {
            job.put((String) settings[i], settings[i + 1]);
        }
        jobs.add(job);
    }

    /** As the editor does when it opens the project: images are imported, and get their uids. */
    void importArt() throws IOException, InterruptedException {
        godot("--import");
    }

    /** What happened in each job, by name. */
    JsonNode play() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("jobs.json"), JsonText.of(jobs));
        assertThat(godot("--fixed-fps", "60", "--quit-after", "2000", "-s", "play.gd"))
                .doesNotContain("ERROR", "WARNING");
        return JsonNode.read(folder.resolve("results.json"));
    }

    private String godot(String... arguments) throws IOException, InterruptedException {
        Path home = folder.resolve(".home");
        Stream<String> start = Stream.of(
                "env",
                "XDG_DATA_HOME=" + home,
                "XDG_CONFIG_HOME=" + home,
                "XDG_CACHE_HOME=" + home,
                "godot",
                "--headless");
        return Engines.run(folder, Stream.concat(start, Stream.of(arguments)).toArray(String[]::new));
    }
}
