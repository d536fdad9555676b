package snug.format.tiled;

import java.util.List;
import java.util.stream.Stream;
import snug.collider.Collider;
import snug.collider.Part;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Vertex;

/** Turns one part of a collider into Tiled's objects. */
record PartObjects(Collider collider, Part part) {
    static Stream<TileObject> of(Collider collider) {
        return collider.parts().stream().flatMap(part -> new PartObjects(collider, part).objects());
    }

    private Stream<TileObject> objects() {
        if (part instanceof Part.Disc disc) {
            double across = 2 * disc.circle().radius();
            return Stream.of(filling(TileObject.ELLIPSE, new Box(disc.circle().centre(), across, across, 0)));
        }
        if (part instanceof Part.Rectangle rectangle) {
            return Stream.of(filling(TileObject.RECTANGLE, rectangle.box()));
        }
        if (part instanceof Part.Pill pill) {
            return Stream.of(filling(TileObject.CAPSULE, around(pill.capsule())));
        }
        if (part instanceof Part.Chain chain) {
            List<Point> points = Stream.concat(
                            chain.points().stream(), chain.points().stream().limit(chain.closed() ? 1 : 0))
                    .toList();
            return Stream.of(object(TileObject.POLYLINE, Point.ORIGIN, Point.ORIGIN, 0, points));
        }
        return ((Part.Solid) part)
                .ringsWithoutHoles().stream()
                        .map(ring -> object(TileObject.POLYGON, Point.ORIGIN, Point.ORIGIN, 0, ring.points()));
    }

    /** Turned as little as it can be, so that an upright capsule has no rotation. */
    private static Box around(Capsule capsule) {
        Point along = capsule.to().minus(capsule.from());
        double degrees = Math.IEEEremainder(Math.toDegrees(StrictMath.atan2(along.y(), along.x())), 90);
        Point level = Transform.rotation(-degrees).apply(along);
        return new Box(
                capsule.from().towards(capsule.to(), 0.5),
                Math.abs(level.x()) + 2 * capsule.radius(),
                Math.abs(level.y()) + 2 * capsule.radius(),
                Numbers.rounded(degrees, Vertex.DECIMALS));
    }

    private TileObject filling(String kind, Box box) {
        return object(kind, box.ring().point(0), new Point(box.width(), box.height()), box.degrees(), List.of());
    }

    private TileObject object(String kind, Point at, Point size, double degrees, List<Point> points) {
        return new TileObject(
                kind,
                part.shape().name(),
                part.shape().tag(),
                at.rounded(collider.decimals()),
                size.rounded(collider.decimals()),
                degrees,
                points,
                TileProperties.of(part.shape().physics(), collider.sprite().body()));
    }
}
