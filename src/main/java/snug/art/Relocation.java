package snug.art;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import snug.io.FileNames;
import snug.project.Project;

/** Points sprites at art that was moved. */
public final class Relocation {
    private Relocation() {}

    /** With {@code found} in place of {@code missing}, and with other missing files that moved along with it. */
    public static Project moved(Project project, Path missing, Path found) {
        Map<Path, Path> places = new HashMap<>();
        for (Path file : project.artFiles()) {
            Path alongside = FileNames.resolve(found, FileNames.relative(FileNames.folderOf(missing), file));
            places.put(
                    file,
                    file.equals(missing)
                            ? FileNames.absolute(found)
                            : !Files.exists(file) && Files.exists(alongside) ? alongside : file);
        }
        return project.mapSprites(sprite -> sprite.withArt(
                sprite.art().withSource(sprite.art().source().withFiles(file -> places.getOrDefault(file, file)))));
    }
}
