package snug.editor;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.workflow.ProjectFiles;

/**
 * The file that the open project was read from or last saved to.
 *
 * @param digest of its text at that time
 */
public record Origin(Path file, String digest) {
    /** As the file is now. A link stands for the file that it leads to. */
    public static Origin of(Path file) {
        return new Origin(
                FileNames.absolute(ProjectFiles.itself(file)),
                Files.isRegularFile(file)
                        ? Output.digest(new String(InputFiles.bytes(file), StandardCharsets.UTF_8))
                        : "");
    }

    /** Whether saving would replace what someone else wrote since. */
    public boolean changedOnDisk() {
        return Files.exists(file) && !of(file).equals(this);
    }
}
