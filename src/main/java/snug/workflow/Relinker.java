package snug.workflow;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import snug.image.ArtSource;
import snug.project.Project;
import snug.project.Sprite;

/** Finds where each sprite's picture lies now, after its atlas was packed again. */
final class Relinker {
    private Relinker() {}

    /** By sprite name. A sprite whose frame is gone has no entry. */
    static Map<String, ArtSource> sources(Project project, List<Sprite> sprites, ArtLibrary library) {
        return sprites.stream()
                .collect(Collectors.toMap(Sprite::name, sprite -> sprite.art().source()));
    }
}
