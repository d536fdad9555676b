package snug.art;

import java.nio.file.Path;
import java.util.List;
import snug.io.batch.Report;
import snug.project.Sprite;

/** Reads atlases, whose formats this package does not know. */
public interface Atlases {
    /** The frames that the descriptor lists now, untraced. What cannot be read is a failure in the report. */
    List<Sprite> framesOf(Path descriptor, Report report);
}
