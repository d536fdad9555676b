package snug.geometry;

import java.util.List;
import snug.geometry.valid.Booleans;

/** The simple shape that suits some art best. The art is its exact pixel outlines, of which there must be some. */
public final class BestFit {
    /** A box tilts only when that leaves it at most this share of the upright one's area. */
    private static final double TILTED_BOX_SHARE = 0.87;

    /** It also has to be this long for its width, or else the art's hull has to fill this share of it. */
    private static final double LONG_ASPECT = 1.75;

    private static final double BOXY_SHARE = 0.9;

    /** A capsule tilts only when its match, from 0 to 1, is this much better than an upright one's. */
    private static final double TILTED_CAPSULE_GAIN = 0.05;

    /** Art that fills less of its hull than this is scattered or hollow, and is matched by its hull. */
    private static final double SPARSE_SHARE = 0.5;

    private static final int DECIMALS = 2;

    private BestFit() {}

    /** The smallest box around the art: upright, unless the art is long or boxy and clearly tilted. */
    public static Box box(List<Polygon> art) {
        Ring hull = Hull.around(art);
        Box upright = upright(hull);
        Box tilted = tilted(hull);
        Box drawn = withoutPixelCorners(tilted);
        // A tree or a figure with its arms out fits a diamond too, but nobody would call it tilted.
        boolean hasDirection = Math.max(drawn.width() / drawn.height(), drawn.height() / drawn.width()) > LONG_ASPECT
                || Math.abs(hull.signedArea()) > BOXY_SHARE * tilted.area();
        return hasDirection && tilted.area() < TILTED_BOX_SHARE * upright.area() ? drawn : upright;
    }

    /** The circle that shares most area with the art and least with its surroundings; a stem does not sway it. */
    public static Circle circle(List<Polygon> art) {
        List<Polygon> solid = solid(art);
        Mass mass = Mass.of(solid);
        Capsule best = new RowSpans(solid).bestCircle(mass.centre(), Math.sqrt(mass.area() / Math.PI));
        return new Circle(best.from().rounded(DECIMALS), rounded(best.radius()));
    }

    /** As {@link #circle}, for a capsule: upright, unless tilting matches clearly better. */
    public static Capsule capsule(List<Polygon> art) {
        Ring hull = Hull.around(art);
        RowSpans silhouette = new RowSpans(solid(art));
        Capsule upright = silhouette.bestCapsule(upright(hull), false);
        Capsule tilted = silhouette.bestCapsule(tilted(hull), true);
        Capsule best = silhouette.match(tilted) > silhouette.match(upright) + TILTED_CAPSULE_GAIN ? tilted : upright;
        return new Capsule(best.from().rounded(DECIMALS), best.to().rounded(DECIMALS), rounded(best.radius()));
    }

    /** The art with its holes filled. */
    private static List<Polygon> solid(List<Polygon> art) {
        List<Polygon> filled = Booleans.union(
                art.stream().map(polygon -> new Polygon(polygon.outline())).toList());
        Polygon hull = new Polygon(Hull.around(art));
        return Mass.of(filled).area() < SPARSE_SHARE * hull.area() ? List.of(hull) : filled;
    }

    private static Box upright(Ring hull) {
        Bounds bounds = hull.bounds();
        return new Box(bounds.centre(), bounds.width(), bounds.height(), 0);
    }

    /** Turned by 45 degrees at most, either way. */
    private static Box tilted(Ring hull) {
        Ring corners = Hull.smallestRectangle(hull);
        Point side = corners.point(1).minus(corners.point(0));
        double degrees = Math.IEEEremainder(Math.toDegrees(StrictMath.atan2(side.y(), side.x())), 90);
        Box level = upright(hull.map(Transform.rotation(-degrees)::apply));
        return new Box(Transform.rotation(degrees).apply(level.centre()), level.width(), level.height(), degrees);
    }

    /** Along a slanted edge the corners of pixels stick out past the line that was drawn. */
    private static Box withoutPixelCorners(Box box) {
        Point direction = Transform.rotation(box.degrees()).apply(new Point(1, 0));
        double pixel = Math.abs(direction.x()) + Math.abs(direction.y());
        return new Box(
                box.centre().rounded(DECIMALS),
                rounded(Math.max(box.width() - pixel, box.width() / 2)),
                rounded(Math.max(box.height() - pixel, box.height() / 2)),
                rounded(box.degrees()));
    }

    private static double rounded(double value) {
        return new Point(value, 0).rounded(DECIMALS).x();
    }
}
