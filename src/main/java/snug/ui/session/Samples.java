package snug.ui.session;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.SnugException;
import snug.workflow.ProjectFiles;

/** The sample art that ships in the jar. It is copied to the user's folder, so that it can be saved beside and changed. */
public final class Samples {
    public static final List<String> SPRITES = List.of("hero.png", "tree.png", "key.png", "cup.png", "sword.png");
    public static final String STAGE = "stage/stage.snug";

    private Samples() {}

    /** The copy of a sample, with its art if it is a project. One that is there already is left as it is. */
    public static Path unpack(String name, Path userFolder) {
        Path folder = userFolder.resolve("samples");
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            try (InputStream bytes = resource(name).openStream()) {
                AtomicFile.write(file, bytes.readAllBytes());
            } catch (IOException e) {
                throw SnugException.reading(file, e);
            }
        }
        if (ProjectFiles.isProject(file)) {
            ProjectFiles.open(file).artFiles().stream()
                    .filter(art -> art.startsWith(folder))
                    .forEach(art -> unpack(FileNames.relative(folder, art), userFolder));
        }
        return file;
    }

    public static URL resource(String name) {
        URL url = Samples.class.getResource("/snug/assets/samples/" + name);
        if (url == null) {
            throw SnugException.in(Path.of(name), "is not one of the samples");
        }
        return url;
    }
}
