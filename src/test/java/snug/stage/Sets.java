package snug.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.derive.SpriteArt;
import snug.geometry.Point;
import snug.geometry.Shapes;
import snug.image.ArtSource;
import snug.project.Art;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Stage;

/** Builds stages for tests. */
public final class Sets {
    public static final SpriteArt ART = new SpriteArt(ArtLibrary.forEditing());

    private Sets() {}

    /** A sprite of {@code assets/samples}, traced with the defaults. */
    public static Sprite sample(String file) {
        return TestArt.traced(Path.of("assets/samples", file)).sprites().get(0);
    }

    /** A sprite with these shapes and no art, whose pivot is 0, 0. */
    static Sprite drawn(String name, Physics physics, Form... forms) {
        List<Shape> shapes = IntStream.range(0, forms.length)
                .mapToObj(i -> Shape.drawn(i + 1, forms[i]).withPhysics(physics))
                .toList();
        return Sprite.of(name, new Art(ArtSource.of(Path.of(name + ".png")), 100, 100, null))
                .withPivot(Point.ORIGIN)
                .withLayer(Layer.handMade(shapes));
    }

    static Form block(double x, double y, double width, double height) {
        return Form.PolygonForm.drawn(Shapes.rectangle(x, y, width, height));
    }

    public static Actor actor(int id, Sprite sprite, double x, double y) {
        return new Actor(new Stage.Prop(id, sprite.id(), new Point(x, y), Pose.PLAIN), sprite);
    }

    static Actor posed(Actor actor, Pose pose) {
        return actor.with(actor.prop().posed(pose));
    }

    public static Project project(List<Actor> actors) {
        return Project.EMPTY
                .withSprites(actors.stream().map(Actor::sprite).distinct().toList())
                .withStage(
                        Stage.EMPTY.withProps(actors.stream().map(Actor::prop).toList()));
    }
}
