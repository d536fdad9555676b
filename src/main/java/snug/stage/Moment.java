package snug.stage;

import java.util.List;
import java.util.Map;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.project.Stage;

/**
 * The simulation after some step, in stage pixels.
 *
 * @param moved where the dynamic props have got to, by the prop as it was placed
 */
public record Moment(Map<Stage.Prop, Stage.Prop> moved, List<Ball> balls, List<Contact> contacts) {
    public static final Moment START = new Moment(Map.of(), List.of(), List.of());

    /** One of the balls that were poured. */
    public record Ball(Circle circle, boolean resting) {}

    /** A point at which something touches a prop. The normal has length 1, and leads away from the prop. */
    public record Contact(Point at, Point normal, boolean sensor) {}

    /** The actor where it is now. One that the artist has placed anew is where they put it. */
    public Actor current(Actor actor) {
        return actor.with(moved.getOrDefault(actor.prop(), actor.prop()));
    }
}
