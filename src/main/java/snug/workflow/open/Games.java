package snug.workflow.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import snug.format.Format;
import snug.format.cocos.CocosFormat;
import snug.format.godot.GodotProject;
import snug.format.unity.UnityFormat;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.batch.Report;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/** Recognises the game project that art lies in, so that the first save exports what its engine wants. */
public final class Games {
    private Games() {}

    /** With a target for the game around its art, unless it has a target already. */
    public static Project withTarget(Project project) {
        if (project.sprites().isEmpty() || !project.targets().isEmpty()) {
            return project;
        }
        Path file = ProjectFiles.proposedFile(project);
        return project.withTargets(new Report()
                .attempt(file, () -> formatAround(file)).flatMap(format -> format).stream()
                        .map(format -> ProjectFiles.proposedTarget(project, file, format))
                        .toList());
    }

    /** The game's own names for collision groups, by their numbers from 1. The first file that lies in a game decides. */
    public static Map<Integer, String> groupNames(List<Path> files) {
        return files.stream()
                .flatMap(file -> GodotProject.around(file).stream())
                .findFirst()
                .map(GodotProject::layerNames)
                .orElse(Map.of());
    }

    private static Optional<Format> formatAround(Path file) {
        return GodotProject.around(file)
                .map(GodotProject::sceneFormat)
                .or(() -> FileNames.foldersAbove(file)
                        .flatMap(folder -> ofAssets(folder).stream())
                        .findFirst());
    }

    /** Cocos Creator and Unity see only what is in their folder of assets. */
    private static Optional<Format> ofAssets(Path folder) {
        if (!FileNames.nameOf(folder).equalsIgnoreCase("assets")) {
            return Optional.empty();
        }
        if (Files.isDirectory(folder.resolveSibling("ProjectSettings"))) {
            return Optional.of(new UnityFormat());
        }
        if (says(folder.resolveSibling("project.json"), "\"cocos")) {
            return Optional.of(CocosFormat.version2());
        }
        return says(folder.resolveSibling("package.json"), "\"creator\"")
                        || Files.isDirectory(folder.resolveSibling("settings/v2"))
                ? Optional.of(CocosFormat.version3())
                : Optional.empty();
    }

    private static boolean says(Path file, String word) {
        return Files.isRegularFile(file) && InputFiles.text(file).contains(word);
    }
}
