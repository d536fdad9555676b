package snug.geometry;

import java.util.List;

/** Art as the stretches that it covers on evenly spaced rows, to find the round shape that matches it best. */
final class RowSpans {
    private static final int ROWS = 256;
    private static final int HALVINGS = 10;
    private static final int SWEEPS = 40;

    /** A first guess is exact for a true disc or pill, so it stands unless the search gains this much match. */
    private static final double WORTHWHILE_GAIN = 0.004;

    /** Indices into a pose. A search frees the first few of them. */
    private static final int X = 0;

    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int HALF_LENGTH = 3;
    private static final int DEGREES = 4;

    private final Bounds bounds;
    private final double rowHeight;
    private final double area;

    /** For each row, the sorted places where it enters and leaves the art. */
    private final double[][] crossings;

    RowSpans(List<Polygon> art) {
        bounds = Bounds.around(art.stream()
                .flatMap(polygon -> polygon.outline().points().stream())
                .toList());
        rowHeight = bounds.height() / ROWS;
        area = Mass.of(art).area();
        List<Ring> inRows = Polygon.ringsOf(art).stream()
                .map(ring -> ring.map(point -> new Point(point.x(), (point.y() - bounds.minY()) / rowHeight)))
                .toList();
        crossings = Scanlines.crossings(inRows, 0, ROWS);
    }

    Capsule bestCircle(Point centre, double radius) {
        return climb(new double[] {centre.x(), centre.y(), radius, 0, 0}, RADIUS);
    }

    /** Starts from the capsule that fills the box. */
    Capsule bestCapsule(Box box, boolean mayTurn) {
        double[] pose = {
            box.centre().x(),
            box.centre().y(),
            Math.min(box.width(), box.height()) / 2,
            Math.abs(box.width() - box.height()) / 2,
            box.degrees() + (box.width() > box.height() ? 0 : 90)
        };
        return climb(pose, mayTurn ? DEGREES : HALF_LENGTH);
    }

    /** The area that the capsule and the art share, over the area that either covers. */
    double match(Capsule capsule) {
        double shared = 0;
        for (int row = 0; row < ROWS; row++) {
            double left = reach(capsule, rowY(row), -1);
            double right = reach(capsule, rowY(row), 1);
            for (int i = 1; i < crossings[row].length; i += 2) {
                shared += Math.max(0, Math.min(right, crossings[row][i]) - Math.max(left, crossings[row][i - 1]));
            }
        }
        return shared * rowHeight / (area + capsule.area() - shared * rowHeight);
    }

    private Capsule climb(double[] start, int lastFree) {
        double[] pose = start.clone();
        double step = Math.min(bounds.width(), bounds.height()) / 8;
        for (int halving = 0; halving < HALVINGS; halving++, step /= 2) {
            int sweeps = 0;
            while (sweeps < SWEEPS && improve(pose, step, lastFree)) {
                sweeps++;
            }
        }
        return capsule(match(capsule(pose)) > match(capsule(start)) + WORTHWHILE_GAIN ? pose : start);
    }

    private boolean improve(double[] pose, double step, int lastFree) {
        double before = match(capsule(pose));
        double best = before;
        for (int part = 0; part <= lastFree; part++) {
            double size = part == DEGREES ? Math.toDegrees(step / (pose[HALF_LENGTH] + pose[RADIUS])) : step;
            double kept = pose[part];
            for (double value : new double[] {kept + size, kept - size}) {
                pose[part] = value;
                double match = pose[RADIUS] > 0 && pose[HALF_LENGTH] >= 0 ? match(capsule(pose)) : 0;
                if (match > best) {
                    best = match;
                    kept = value;
                }
            }
            pose[part] = kept;
        }
        return best > before;
    }

    private static Capsule capsule(double[] pose) {
        Point centre = new Point(pose[X], pose[Y]);
        Point half = Transform.rotation(pose[DEGREES]).apply(new Point(pose[HALF_LENGTH], 0));
        return new Capsule(centre.minus(half), centre.plus(half), pose[RADIUS]);
    }

    /** The x of the capsule's left (-1) or right (1) side on a row; infinitely far the other way if it misses. */
    private static double reach(Capsule capsule, double y, int side) {
        Point span = capsule.to().minus(capsule.from());
        // The disc that reaches furthest is the one whose straight-side contact lies on the row.
        double share = span.y() == 0
                ? side * span.x()
                : (y - capsule.from().y() + side * Math.signum(span.y()) * capsule.radius() * span.x() / span.length())
                        / span.y();
        Point centre = capsule.from()
                .towards(capsule.to(), span.y() == 0 ? (share > 0 ? 1 : 0) : Math.max(0, Math.min(1, share)));
        double squared = capsule.radius() * capsule.radius() - (y - centre.y()) * (y - centre.y());
        return squared < 0 ? -side * Double.POSITIVE_INFINITY : centre.x() + side * Math.sqrt(squared);
    }

    private double rowY(int row) {
        return bounds.minY() + (row + 0.5) * rowHeight;
    }
}
