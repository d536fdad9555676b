package snug.format.godot;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.io.SnugException;

/** Finds the other scenes of the project in which a scene hangs in a body that moves, as a character's art or weapon does. */
final class Carriers {
    private final GodotDocument scene;
    private @Nullable List<Path> carriers;

    Carriers(GodotDocument scene) {
        this.scene = scene;
    }

    /** The project is searched once, when this is first asked. */
    List<Path> all() {
        if (carriers == null) {
            LinkedFiles files = new LinkedFiles(scene.paths());
            carriers = scene.paths()
                    .scenes()
                    .filter(file -> !file.equals(scene.file())
                            && files.open(file).filter(this::carries).isPresent())
                    .toList();
        }
        return carriers;
    }

    private boolean carries(GodotDocument other) {
        try {
            return SceneTree.of(other)
                    .subtree()
                    .filter(node -> node.origin().equals(scene.file()))
                    .flatMap(Node::ancestors)
                    .anyMatch(node -> node.isLocal() && BodyNodes.moves(node));
        } catch (SnugException damaged) {
            return false;
        }
    }
}
