package snug.editor.tool;

import java.util.Optional;
import java.util.Set;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Sprite;

/** Drags the sprite's pivot. */
final class PivotGrab {
    private PivotGrab() {}

    static Optional<Grab> at(Toolbox toolbox, Sprite sprite, Pointer press) {
        return HandleGrab.at(press, sprite.pivot(), Message.of("move the pivot"), (gesture, pointer) -> {
            Point pivot = toolbox.aimFrom(sprite.pivot(), pointer, sprite.collider(), Set.of());
            gesture.sprite(before -> before.withPivot(pivot));
        });
    }
}
