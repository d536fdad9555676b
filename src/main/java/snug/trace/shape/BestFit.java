package snug.trace.shape;

import java.util.List;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Hull;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;

/** The simple shape that suits some art best. The art is outlines without holes or overlaps, of which there must be some. */
final class BestFit {
    /** A box tilts only when that leaves it at most this share of the upright one's area. */
    private static final double TILTED_BOX_SHARE = 0.87;

    /** It also has to be this long for its width, or else the art's hull has to fill this share of it. */
    private static final double LONG_ASPECT = 1.75;

    private static final double BOXY_SHARE = 0.9;

    /** A capsule tilts only when its match, from 0 to 1, is this much better than an upright one's. */
    private static final double TILTED_CAPSULE_GAIN = 0.05;

    /** Art that fills less of its hull than this is scattered or hollow, and is matched by its hull. */
    private static final double SPARSE_SHARE = 0.5;

    /** A first guess is exact for a true disc or pill, so it stands unless the search gains this much match. */
    private static final double WORTHWHILE_GAIN = 0.004;

    private BestFit() {}

    /** The smallest box around the art: upright, unless the art is long or boxy and clearly tilted. */
    static Box box(List<Polygon> art) {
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
    static Circle circle(List<Polygon> filled) {
        CentredArt solid = dense(filled);
        Capsule best = circle(solid).capsule(solid.centre());
        return new Circle(best.from(), best.radius());
    }

    /** As {@link #circle(List)}, for a capsule: upright, unless tilting matches clearly better. */
    static Capsule capsule(List<Polygon> filled) {
        CentredArt solid = dense(filled);
        return capsule(solid).capsule(solid.centre());
    }

    static Pill circle(CentredArt art) {
        Mass mass = Mass.of(art.rings().stream().map(Polygon::new).toList());
        return climbed(art, Pill.like(mass, art.mirrors()), Pill.Freedom.CIRCLE);
    }

    static Pill capsule(CentredArt art) {
        Pill upright = climbed(art, Pill.filling(Places.box(art.bounds()), art.mirrors()), Pill.Freedom.LENGTH);
        if (art.mirrors().count() > 1 || art.match(upright) + TILTED_CAPSULE_GAIN >= 1) {
            return upright;
        }
        Pill tilted = climbed(art, Pill.filling(tilted(art.hull()), Mirrors.NONE), Pill.Freedom.TURN);
        return art.match(tilted) > art.match(upright) + TILTED_CAPSULE_GAIN ? tilted : upright;
    }

    private static Pill climbed(CentredArt art, Pill guess, Pill.Freedom freedom) {
        double step = guess.radius() / 4;
        Pill found = guess.climbed(art::match, freedom, step, step / 128);
        Pill best = art.match(found) > art.match(guess) + WORTHWHILE_GAIN ? found : guess;
        Pill whole = best.onHalfPixels(art);
        return art.match(whole) + WORTHWHILE_GAIN >= art.match(best) ? whole : best;
    }

    private static CentredArt dense(List<Polygon> filled) {
        Polygon hull = new Polygon(Hull.around(filled));
        return new CentredArt(Mass.of(filled).area() < SPARSE_SHARE * hull.area() ? List.of(hull) : filled);
    }

    private static Box upright(Ring hull) {
        return Places.box(hull.bounds());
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
                Places.rounded(box.centre()),
                Places.rounded(Math.max(box.width() - pixel, box.width() / 2)),
                Places.rounded(Math.max(box.height() - pixel, box.height() / 2)),
                Places.rounded(box.degrees()));
    }
}
