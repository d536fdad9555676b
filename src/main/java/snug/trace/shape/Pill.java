package snug.trace.shape;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Convex;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.batch.Cancellation;

/** A capsule as a piece, or a circle when it has no length. */
record Pill(Point centre, double radius, double halfLength, double degrees, Mirrors own) implements Slab {
    private static final int SWEEPS = 12;

    /** What a search may change, beside the place and the radius. */
    enum Freedom {
        CIRCLE(3),
        LENGTH(4),
        TURN(5);

        private final int parts;

        Freedom(int parts) {
            this.parts = parts;
        }
    }

    /** The capsule that fills a box. */
    static Pill filling(Box box, Mirrors own) {
        return new Pill(
                box.centre(),
                Math.min(box.width(), box.height()) / 2,
                Math.abs(box.width() - box.height()) / 2,
                box.degrees() + (box.width() > box.height() ? 0 : 90),
                own);
    }

    /** The circle with this area and centre. */
    static Pill like(Mass mass, Mirrors own) {
        Point centre = new Point(
                own.x() ? 0 : mass.centre().x(), own.y() ? 0 : mass.centre().y());
        return new Pill(centre, Math.sqrt(mass.area() / Math.PI), 0, 0, own);
    }

    @Override
    public double area() {
        return radius * (Math.PI * radius + 4 * halfLength);
    }

    private Point half() {
        return halfLength == 0 ? Point.ORIGIN : Transform.rotation(degrees).apply(new Point(halfLength, 0));
    }

    @Override
    public double worth(Worth worth) {
        Point half = half();
        double reach = Math.abs(half.y()) + radius;
        double at = worth.inRows(centre.y() - reach);
        double end = worth.inRows(centre.y() + reach);
        double total = 0;
        for (int row = (int) Math.floor(at); row < end; row++) {
            double next = row + 1 < end ? row + 1 : end;
            double y = worth.y(0) + (0.5 * (at + next) - 0.5) * worth.rowHeight() - centre.y();
            total += (next - at) * worth.between(row, centre.x() - right(half, -y), centre.x() + right(half, y));
            at = next;
        }
        return total * worth.rowHeight();
    }

    @Override
    public double[] spans(Worth worth) {
        Point half = half();
        double[] spans = new double[2 * worth.rows()];
        for (int row = 0; row < worth.rows(); row++) {
            double y = worth.y(row) - centre.y();
            if (Math.abs(y) < Math.abs(half.y()) + radius) {
                spans[2 * row] = centre.x() - right(half, -y);
                spans[2 * row + 1] = centre.x() + right(half, y);
            }
        }
        return spans;
    }

    /** The right side at a height, both from the centre. The disc that reaches furthest touches the straight side there. */
    private double right(Point half, double y) {
        double share = half.y() == 0
                ? Math.signum(half.x())
                : y / half.y() + radius * half.x() / (halfLength * Math.abs(half.y()));
        share = share < -1 ? -1 : share > 1 ? 1 : share;
        double squared = radius * radius - (y - share * half.y()) * (y - share * half.y());
        return share * half.x() + (squared > 0 ? Math.sqrt(squared) : 0);
    }

    @Override
    public Pill mirrored(Mirrors mirror) {
        return new Pill(mirror.apply(centre), radius, halfLength, mirror.count() == 2 ? -degrees : degrees, own);
    }

    @Override
    public Pill improved(CentredArt art, Worth worth, double firstStep, double lastStep) {
        Freedom freedom = halfLength == 0 ? Freedom.CIRCLE : degrees % 90 == 0 ? Freedom.LENGTH : Freedom.TURN;
        return climbed(pill -> pill.worth(worth), freedom, firstStep, lastStep);
    }

    Pill climbed(ToDoubleFunction<Pill> score, Freedom freedom, double firstStep, double lastStep) {
        Pill best = this;
        double most = score.applyAsDouble(this);
        for (double step = firstStep; step >= lastStep; step /= 2) {
            Cancellation.check();
            boolean moving = true;
            for (int sweep = 0; sweep < SWEEPS && moving; sweep++) {
                moving = false;
                for (int part = 0; part < freedom.parts; part++) {
                    for (double by = step; by >= -step; by -= 2 * step) {
                        Pill tried = best.changed(part, by);
                        double value = tried == null ? most : score.applyAsDouble(tried);
                        if (tried != null && value > most) {
                            best = tried;
                            most = value;
                            moving = true;
                            break;
                        }
                    }
                }
            }
        }
        return best;
    }

    private @Nullable Pill changed(int part, double by) {
        return switch (part) {
            case 0 -> own.x() ? null : new Pill(centre.plus(new Point(by, 0)), radius, halfLength, degrees, own);
            case 1 -> own.y() ? null : new Pill(centre.plus(new Point(0, by)), radius, halfLength, degrees, own);
            case 2 ->
                radius + by < 0.5
                        ? null
                        : new Pill(
                                centre,
                                radius + by,
                                halfLength > Math.max(0, by) ? halfLength - by : halfLength,
                                degrees,
                                own);
            case 3 -> halfLength + by <= 0 ? null : new Pill(centre, radius, halfLength + by, degrees, own);
            default -> new Pill(centre, radius, halfLength, degrees + Math.toDegrees(by / (halfLength + radius)), own);
        };
    }

    /** On half pixels, so that it is a whole number of pixels wide and long. */
    Pill onHalfPixels(CentredArt art) {
        return new Pill(
                art.onGrid(centre, 0.5), Math.rint(2 * radius) / 2, Math.rint(2 * halfLength) / 2, degrees, own);
    }

    Capsule capsule(Point origin) {
        Point middle = origin.plus(Places.rounded(centre));
        Point half = Places.rounded(half());
        return new Capsule(
                Places.rounded(middle.minus(half)), Places.rounded(middle.plus(half)), Places.rounded(radius));
    }

    @Override
    public Convex placed(Point origin) {
        Capsule capsule = capsule(origin);
        return capsule.from().equals(capsule.to()) ? new Circle(capsule.from(), capsule.radius()) : capsule;
    }
}
