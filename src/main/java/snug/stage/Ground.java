package snug.stage;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Footprint;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Stage;
import snug.project.Vertex;

/**
 * The isometric grid that footprints lie on. Its own coordinates grow toward the viewer: x down to the right, and y down
 * to the left, each by 1 for a pixel sideways on the screen.
 *
 * @param slope how steeply its lines fall
 */
public record Ground(double slope) {
    /** The shortest side of a footprint, in sprite pixels. */
    private static final double LEAST_SIDE = 2;

    /** How near to the ground a guess takes the art to stand on it, as a share of the art's size. */
    private static final double STANDING = 0.02;

    /** That of the project's first footprint, or else the usual 2:1. */
    public static Ground of(Project project) {
        return new Ground(project.sprites().stream()
                .flatMap(sprite -> Stream.ofNullable(sprite.footprint()))
                .mapToDouble(Footprint::slope)
                .findFirst()
                .orElse(0.5));
    }

    /** On an isometric stage, gives each of its sprites a footprint, so that what is sorted is also exported. */
    public Project withFootprints(Project project) {
        Set<Id> staged =
                project.stage().props().stream().map(Stage.Prop::sprite).collect(Collectors.toSet());
        boolean isometric = project.stage().depth() == Stage.Depth.ISOMETRIC;
        return project.mapSprites(sprite -> sprite.footprint() != null || (isometric && staged.contains(sprite.id()))
                ? sprite.withFootprint(footprint(sprite))
                : sprite);
    }

    /** From the grid to the screen. */
    public Transform toScreen() {
        return new Transform(1, -1, 0, slope, slope, 0);
    }

    /** The sprite's own footprint, on this grid, or a guess. */
    public Footprint footprint(Sprite sprite) {
        Footprint own = sprite.footprint();
        return own == null ? guess(sprite) : own.withSlope(slope);
    }

    /** The ground that the art's lowest edges mark out. */
    public Footprint guess(Sprite sprite) {
        Bounds image = sprite.art().bounds();
        List<Point> points = sprite.shapes().stream()
                .flatMap(shape -> shape.area().stream())
                .flatMap(area -> area.outline().points().stream())
                .toList();
        List<Point> art = (points.isEmpty() ? image.ring().points() : points)
                .stream().map(toScreen().inverse()::apply).toList();
        Bounds whole = Bounds.around(art);
        double near = Math.max(1, STANDING * Math.max(image.width(), image.height()));
        Bounds leftEdge = Bounds.around(
                art.stream().filter(point -> point.y() > whole.maxY() - near).toList());
        Bounds rightEdge = Bounds.around(
                art.stream().filter(point -> point.x() > whole.maxX() - near).toList());
        return footprint(new Bounds(leftEdge.minX(), rightEdge.minY(), whole.maxX(), whole.maxY()));
    }

    /** The actor's footprint in the grid's coordinates. It moves, grows and flips with the prop, but never turns. */
    public Bounds under(Actor actor) {
        Footprint own = footprint(actor.sprite());
        Point centre = toScreen()
                .inverse()
                .apply(actor.placed().apply(own.ring().bounds().centre()));
        double scale = actor.prop().pose().scaleX();
        Point half = (scale > 0 ? new Point(own.right(), own.left()) : new Point(own.left(), own.right()))
                .times(Math.abs(scale) / 2);
        return Bounds.around(List.of(centre.minus(half), centre.plus(half)));
    }

    /** The back, right, front and left corners of the actor's footprint, on the stage. */
    public Ring corners(Actor actor) {
        return under(actor).ring().map(toScreen()::apply);
    }

    /** The sprite's footprint after it was dragged by {@code offset} on the stage. */
    public Footprint moved(Actor actor, Point offset) {
        Footprint own = footprint(actor.sprite());
        return own.withBack(
                own.back().plus(actor.placed().inverse().applyToOffset(offset)).rounded(Vertex.DECIMALS));
    }

    /** The sprite's footprint after one of its {@link #corners} was dragged to a point of the stage. */
    public Footprint resized(Actor actor, int corner, Point to) {
        Bounds wanted = Bounds.around(List.of(
                under(actor).ring().point(corner + 2), toScreen().inverse().apply(to)));
        double scale = actor.prop().pose().scaleX();
        Point centre = actor.placed()
                .inverse()
                .then(toScreen().inverse())
                .apply(toScreen().apply(wanted.centre()));
        Point half = (scale > 0
                        ? new Point(wanted.width(), wanted.height())
                        : new Point(wanted.height(), wanted.width()))
                .times(0.5 / Math.abs(scale));
        return footprint(Bounds.around(List.of(centre.minus(half), centre.plus(half))));
    }

    private Footprint footprint(Bounds onGrid) {
        double right = Math.max(LEAST_SIDE, onGrid.width());
        double left = Math.max(LEAST_SIDE, onGrid.height());
        return new Footprint(
                toScreen()
                        .apply(new Point(onGrid.maxX() - right, onGrid.maxY() - left))
                        .rounded(Vertex.DECIMALS),
                Numbers.rounded(right, Vertex.DECIMALS),
                Numbers.rounded(left, Vertex.DECIMALS),
                slope);
    }
}
