package snug.trace.outline;

import java.util.List;
import snug.geometry.Point;
import snug.geometry.Scanlines;
import snug.geometry.Segment;
import snug.io.batch.Cancellation;
import snug.trace.Stroke;

/** Paints strokes on a mask. A pixel is painted when its centre is within the radius of the path. */
final class Brush {
    private Brush() {}

    static void paint(Mask mask, Stroke stroke) {
        List<Point> path = stroke.path();
        for (int i = 0; i < path.size(); i++) {
            Cancellation.check();
            paint(mask, new Segment(path.get(Math.max(0, i - 1)), path.get(i)), stroke.radius(), stroke.solid());
        }
    }

    static void paint(Mask mask, Segment line, double radius, boolean solid) {
        Point from = line.from();
        Point to = line.to();
        int top = (int) Math.max(0, Math.ceil(Math.min(from.y(), to.y()) - radius - 0.5));
        int bottom = (int) Math.min(mask.height() - 1, Math.floor(Math.max(from.y(), to.y()) + radius - 0.5));
        Point side = new Point(from.y() - to.y(), to.x() - from.x()).times(radius / Math.max(line.length(), 1e-9));
        for (int y = top; y <= bottom; y++) {
            Span span = new Span(y + 0.5);
            span.addDisc(from, radius);
            span.addDisc(to, radius);
            span.add(Scanlines.crossing(from.plus(side), to.plus(side), span.y));
            span.add(Scanlines.crossing(from.minus(side), to.minus(side), span.y));
            mask.fill(y, (int) Math.ceil(span.left - 0.5), (int) Math.floor(span.right + 0.5), solid);
        }
    }

    /** What a convex figure covers of one horizontal line. */
    private static final class Span {
        private final double y;
        private double left = Double.POSITIVE_INFINITY;
        private double right = Double.NEGATIVE_INFINITY;

        Span(double y) {
            this.y = y;
        }

        void addDisc(Point centre, double radius) {
            double half = Math.sqrt(radius * radius - (y - centre.y()) * (y - centre.y()));
            add(centre.x() - half);
            add(centre.x() + half);
        }

        /** NaN stands for a border that misses the line. */
        void add(double x) {
            left = x < left ? x : left;
            right = x > right ? x : right;
        }
    }
}
