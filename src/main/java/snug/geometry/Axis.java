package snug.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The upright line at x = {@code position}, or the level one at that y. */
public record Axis(boolean upright, double position) {
    /** How far from a vertex's mirror image its twin may lie, in pixels: a few roundings to two decimals. */
    private static final double TWIN_SLACK = 0.05;

    /** The axis that mirrors every vertex and edge of the polygons onto another. Of two, it is the upright one. */
    public static Optional<Axis> ofSymmetry(List<Polygon> polygons) {
        return symmetries(polygons).stream().findFirst();
    }

    /** Each such axis, the upright one first. */
    public static List<Axis> symmetries(List<Polygon> polygons) {
        List<Segment> edges = new ArrayList<>();
        for (Ring ring : Polygon.ringsOf(polygons)) {
            IntStream.range(0, ring.size()).mapToObj(ring::edge).forEach(edges::add);
        }
        if (edges.isEmpty()) {
            return List.of();
        }
        List<Point> middles = edges.stream().map(Axis::middle).toList();
        SegmentGrid grid = SegmentGrid.ofPoints(middles);
        Point centre = Bounds.around(edges.stream().map(Segment::from).toList()).centre();
        return Stream.of(through(centre, true), through(centre, false))
                .filter(axis -> edges.stream().allMatch(edge -> axis.hasTwin(edge, edges, grid)))
                .toList();
    }

    public static Axis through(Point point, boolean upright) {
        return new Axis(upright, upright ? point.x() : point.y());
    }

    /** How far the point lies to the right of the axis, or below it. */
    public double depth(Point point) {
        return (upright ? point.x() : point.y()) - position;
    }

    /** The point's other coordinate, which mirroring keeps. */
    public double along(Point point) {
        return upright ? point.y() : point.x();
    }

    /** The point of the axis with that other coordinate. */
    public Point at(double along) {
        return upright ? new Point(position, along) : new Point(along, position);
    }

    public Transform reflection() {
        return upright ? new Transform(-1, 0, 2 * position, 0, 1, 0) : new Transform(1, 0, 0, 0, -1, 2 * position);
    }

    private boolean hasTwin(Segment edge, List<Segment> edges, SegmentGrid middles) {
        Point from = reflection().apply(edge.from());
        Point to = reflection().apply(edge.to());
        Bounds near = Bounds.around(List.of(from.towards(to, 0.5))).grown(TWIN_SLACK);
        return IntStream.of(middles.within(near))
                .mapToObj(edges::get)
                .anyMatch(twin -> joins(twin, from, to) || joins(twin, to, from));
    }

    private static boolean joins(Segment edge, Point from, Point to) {
        return edge.from().distanceTo(from) <= TWIN_SLACK && edge.to().distanceTo(to) <= TWIN_SLACK;
    }

    private static Point middle(Segment edge) {
        return edge.from().towards(edge.to(), 0.5);
    }
}
