package snug.stage;

import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Stage;

/** A prop together with its sprite. */
public record Actor(Stage.Prop prop, Sprite sprite) {
    /** Everything on the project's stage, in the order that it was put there. */
    public static List<Actor> all(Project project) {

        return project.stage().props().stream()
                .flatMap(prop -> project.sprite(prop.sprite()).stream().map(sprite -> new Actor(prop, sprite)))
                .toList();
    }

    /** The rectangle around all of them, of which there must be at least one. */
    public static Bounds around(List<Actor> actors) {
        return Bounds.around(actors.stream()
                .flatMap(actor -> actor.corners().points().stream())
                .toList());
    }

    public int id() {
        return prop.id();
    }

    public Actor with(Stage.Prop changed) {
        return new Actor(changed, sprite);
    }

    /** From sprite pixels to the stage. */
    public Transform placed() {
        return Transform.translation(sprite.pivot().times(-1))
                .then(prop.pose().transform())
                .then(Transform.translation(prop.position()));
    }

    /** From the coordinates of its {@link Fixture}s to the stage. */
    public Transform bodyPlaced() {
        return Transform.rotation(prop.pose().degrees()).then(Transform.translation(prop.position()));
    }

    /** The corners of its image on the stage, from the image's top-left. */
    public Ring corners() {
        return sprite.art().bounds().ring().map(placed()::apply);
    }

    public Bounds bounds() {
        return corners().bounds();
    }

    public Point centre() {
        return placed().apply(sprite.art().bounds().centre());
    }
}
