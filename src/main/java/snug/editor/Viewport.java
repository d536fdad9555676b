package snug.editor;

import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;

/** The zoom and pan of a view: from its world to its screen units. */
public final class Viewport {
    private static final double LEAST_ZOOM = 1.0 / 256;
    private static final double MOST_ZOOM = 256;

    /** Fitting leaves this much room on each side, in screen units, for handles and what floats over the view. */
    private static final double MARGIN = 64;

    private double zoom = 1;
    private Point origin = Point.ORIGIN;

    public Transform toScreen() {
        return new Transform(zoom, 0, origin.x(), 0, zoom, origin.y());
    }

    public double zoom() {
        return zoom;
    }

    /** What lies at the screen point stays there. */
    public void zoomAt(Point screen, double factor) {
        double next = limited(zoom * factor);
        origin = screen.towards(origin, next / zoom);
        zoom = next;
    }

    public void panBy(Point screenOffset) {
        origin = origin.plus(screenOffset);
    }

    /** Centres the area. Small art gets a whole zoom, so that its pixels all have one size. */
    public void fit(Bounds world, double width, double height) {
        double fitting = Math.min(room(width) / world.width(), room(height) / world.height());
        zoom = limited(fitting >= 3 ? Math.floor(fitting) : fitting);
        origin = new Point(width / 2, height / 2)
                .minus(world.centre().times(zoom))
                .rounded(0);
    }

    private static double room(double extent) {
        return Math.max(1, Math.max(extent / 2, extent - 2 * MARGIN));
    }

    private static double limited(double zoom) {
        return Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom));
    }
}
