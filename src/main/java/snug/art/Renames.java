package snug.art;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snug.image.Fingerprint;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;

/** Finds images that were renamed, by their pixels. */
public final class Renames {
    private Renames() {}

    /** The folders of the project's images. Atlases and their pages find each other by name, and are left out. */
    public static Set<Path> folders(Project project) {
        return project.sprites().stream()
                .map(sprite -> sprite.art().source())
                .filter(source -> !source.isPacked())
                .map(source -> FileNames.folderOf(source.image()))
                .collect(Collectors.toSet());
    }

    /** The images in the folders that the project does not use. */
    public static List<Path> strangers(Project project, Set<Path> folders) {
        Set<Path> used = project.artFiles();
        return folders.stream()
                .sorted()
                .flatMap(folder -> InputFiles.inside(
                        folder,
                        file -> Images.isImage(file) && !FileNames.nameOf(file).startsWith(".") && !used.contains(file))
                        .stream())
                .toList();
    }

    /** For each missing image of these sprites, the one stranger that has its pictures. Of two copies, neither is taken. */
    static Map<Path, Path> of(List<Sprite> sprites, Project project, ArtLibrary library) {
        Map<Path, List<Art>> gone = sprites.stream()
                .map(Sprite::art)
                .filter(art -> art.fingerprint() != null
                        && art.source().linked()
                        && !art.source().isPacked())
                .collect(Collectors.groupingBy(art -> art.source().image(), LinkedHashMap::new, Collectors.toList()));
        gone.keySet().removeIf(Files::exists);
        if (gone.isEmpty()) {
            return Map.of();
        }
        Map<Optional<Images.Size>, List<Path>> bySize = strangers(project, folders(project)).stream()
                .collect(Collectors.groupingBy(file -> new Report().attempt(file, () -> Images.size(file))));
        Map<List<Object>, Map<Optional<Fingerprint>, List<Path>>> indexes = new HashMap<>();
        Map<Path, Path> found = new HashMap<>();
        Set<Path> taken = new HashSet<>();
        gone.forEach((image, arts) -> {
            Art first = arts.get(0);
            Optional<Images.Size> size = new Report().attempt(image, first::pageSize);
            List<Path> alike = indexes
                    .computeIfAbsent(
                            List.of(size, first.source().withImage(Path.of(""))),
                            unused -> bySize.getOrDefault(size, List.of()).stream()
                                    .collect(Collectors.groupingBy(file -> printIn(file, first, library))))
                    .getOrDefault(Optional.ofNullable(first.fingerprint()), List.of())
                    .stream()
                    .filter(file -> arts.stream()
                            .allMatch(
                                    art -> printIn(file, art, library).equals(Optional.ofNullable(art.fingerprint()))))
                    .toList();
            if (alike.size() == 1 && taken.add(alike.get(0))) {
                found.put(image, alike.get(0));
            }
        });
        return found;
    }

    private static Optional<Fingerprint> printIn(Path file, Art art, ArtLibrary library) {
        return new Report()
                .attempt(file, () -> library.current(art.source().withImage(file)))
                .map(Art::fingerprint);
    }
}
