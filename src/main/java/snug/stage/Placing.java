package snug.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Stage;

/** What dragging does to a prop. Points are on the stage; each result is worked out from the drag's start. */
public final class Placing {
    public static final double LEAST_SCALE = 0.01;
    public static final double MOST_SCALE = 100;
    private static final double TURN_STEP = 15;
    private static final double GAP = 16;

    private Placing() {}

    /** By whole pixels. {@code locked} keeps it to the axis that it has moved furthest along. */
    public static Stage.Prop moved(Stage.Prop prop, Point offset, boolean locked) {
        boolean sideways = Math.abs(offset.x()) > Math.abs(offset.y());
        Point way = locked ? new Point(sideways ? offset.x() : 0, sideways ? 0 : offset.y()) : offset;
        return prop.at(prop.position().plus(way.rounded(0)));
    }

    /** About its pivot, in proportion unless {@code free}. */
    public static Stage.Prop scaled(Stage.Prop prop, Point from, Point to, boolean free) {
        Pose pose = prop.pose();
        Transform unturn = Transform.rotation(-pose.degrees());
        Point before = unturn.apply(from.minus(prop.position()));
        Point after = unturn.apply(to.minus(prop.position()));
        double both = before.length() < 1 ? 1 : after.length() / before.length();
        return prop.posed(pose.withScaleX(limited(pose.scaleX() * (free ? ratio(after.x(), before.x()) : both)))
                .withScaleY(limited(pose.scaleY() * (free ? ratio(after.y(), before.y()) : both))));
    }

    /** About its pivot, by whole degrees, or in steps of 15. */
    public static Stage.Prop turned(Stage.Prop prop, Point from, Point to, boolean stepped) {
        Point before = from.minus(prop.position());
        Point after = to.minus(prop.position());
        double degrees =
                prop.pose().degrees() + Math.toDegrees(StrictMath.atan2(before.cross(after), before.dot(after)));
        double step = stepped ? TURN_STEP : 1;
        return prop.posed(prop.pose().withDegrees(Math.IEEEremainder(Math.rint(degrees / step) * step, 360)));
    }

    /** A scale within the limits, with its sign. */
    public static double limited(double scale) {
        return Math.copySign(Math.max(LEAST_SCALE, Math.min(MOST_SCALE, Numbers.rounded(Math.abs(scale), 2))), scale);
    }

    /** Puts the sprites on the stage in their own poses, in a square block around {@code middle}. The room grows to hold them. */
    public static Project added(Project project, List<Sprite> sprites, Point middle) {
        List<Bounds> sizes = sprites.stream()
                .map(sprite ->
                        sprite.art().bounds().ring().map(sprite.posed()::apply).bounds())
                .toList();
        int columns = (int) Math.ceil(Math.sqrt(sprites.size()));
        double width = GAP + sizes.stream().mapToDouble(Bounds::width).max().orElse(0);
        double height = GAP + sizes.stream().mapToDouble(Bounds::height).max().orElse(0);
        List<Stage.Prop> props = new ArrayList<>(project.stage().props());
        int firstId = project.stage().nextId();
        for (int i = 0; i < sprites.size(); i++) {
            Point cell = new Point(
                    (i % columns - (columns - 1) / 2.0) * width,
                    (Math.floorDiv(i, columns) - Math.floorDiv(sprites.size() - 1, columns) / 2.0) * height);
            Point position = middle.plus(cell).minus(sizes.get(i).centre()).rounded(0);
            props.add(new Stage.Prop(
                    firstId + i, sprites.get(i).id(), position, sprites.get(i).pose()));
        }
        Project placed = Ground.of(project)
                .withFootprints(project.withStage(project.stage().withProps(props)));
        Optional<Bounds> room = Room.of(project);
        return room.isEmpty() || props.isEmpty() ? placed : Room.aroundProps(placed, room);
    }

    private static double ratio(double after, double before) {
        return Math.abs(before) < 1 ? 1 : after / before;
    }
}
