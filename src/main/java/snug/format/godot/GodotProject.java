package snug.format.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import snug.format.Format;
import snug.io.FileNames;
import snug.io.InputFiles;

/** A Godot project, by its {@code project.godot}. */
public record GodotProject(Path folder) {
    private static final String FILE = "project.godot";
    private static final Pattern OLD_VERSION = Pattern.compile("(?m)^config_version\\s*=\\s*[0-4]\\s*$");
    private static final Pattern LAYER_NAME = Pattern.compile("(?m)^2d_physics/layer_(\\d\\d?)\\s*=\\s*(\".+\")\\s*$");

    /** The nearest that holds the file. */
    public static Optional<GodotProject> around(Path file) {
        return FileNames.foldersAbove(file)
                .filter(folder -> Files.isRegularFile(folder.resolve(FILE)))
                .findFirst()
                .map(GodotProject::new);
    }

    public Format sceneFormat() {
        return OLD_VERSION.matcher(text()).find() ? GodotSceneFormat.godot3() : GodotSceneFormat.godot4();
    }

    /** The 2D physics layers that have names, by their numbers from 1. */
    public Map<Integer, String> layerNames() {
        Map<Integer, String> names = new TreeMap<>();
        LAYER_NAME
                .matcher(text())
                .results()
                .forEach(line -> names.put(
                        Integer.valueOf(line.group(1)), new Value(folder.resolve(FILE), line.group(2)).text()));
        return names;
    }

    private String text() {
        return InputFiles.text(folder.resolve(FILE));
    }
}
