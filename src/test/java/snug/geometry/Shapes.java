package snug.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import snug.geometry.valid.Validity;
import snug.image.AlphaMap;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Valid polygons of the kinds that artists draw and tracers make. */
public final class Shapes {
    private Shapes() {}

    public static Polygon polygon(double... coordinates) {
        return new Polygon(Ring.of(coordinates));
    }

    public static Polygon rectangle(double x, double y, double width, double height) {
        return new Polygon(new Bounds(x, y, x + width, y + height).ring());
    }

    /** Vertices at even angles, each as far from the origin as {@code radius} says. */
    public static Polygon radial(int vertices, IntToDoubleFunction radius) {
        return new Polygon(new Ring(IntStream.range(0, vertices)
                .mapToObj(i -> Transform.rotation(360.0 * i / vertices)
                        .apply(new Point(radius.applyAsDouble(i), 0))
                        .rounded(2))
                .toList()));
    }

    /** Teeth of uneven height on a straight back. */
    public static Polygon comb(int teeth, Random random) {
        List<Point> points = new ArrayList<>(List.of(new Point(8.0 * teeth - 4, 0)));
        for (int tooth = teeth - 1; tooth >= 0; tooth--) {
            double top = 20 + random.nextInt(40);
            points.addAll(List.of(new Point(8.0 * tooth + 4, top), new Point(8.0 * tooth, top)));
            double gum = 6 + random.nextInt(6);
            points.addAll(
                    tooth == 0
                            ? List.of(Point.ORIGIN)
                            : List.of(new Point(8.0 * tooth, gum), new Point(8.0 * tooth - 4, gum)));
        }
        return new Polygon(new Ring(points));
    }

    /** A square plate with {@code side} by {@code side} ragged holes. */
    public static Polygon sieve(int side, Random random) {
        List<Ring> holes = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            Point centre = new Point(20.0 * (i % side) + 10, 20.0 * row + 10);
            holes.add(radial(3 + random.nextInt(6), k -> 3 + 6 * random.nextDouble())
                    .outline()
                    .map(point -> point.plus(centre).rounded(2)));
        }
        return new Polygon(rectangle(0, 0, 20.0 * side, 20.0 * side).outline(), holes).normalised();
    }

    /** A ring through random points, which nearly always crosses itself. Not valid. */
    public static Ring scribble(int vertices, double size, int decimals, Random random) {
        return new Ring(Stream.generate(
                        () -> new Point(size * random.nextDouble(), size * random.nextDouble()).rounded(decimals))
                .limit(vertices)
                .toList());
    }

    /** The exact outlines of the pixels whose centres pass the test. Rings touch where pixels meet at a corner. */
    public static List<Polygon> pixels(int width, int height, Predicate<Point> solid) {
        byte[] alpha = new byte[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                alpha[y * width + x] = (byte) (solid.test(new Point(x + 0.5, y + 0.5)) ? 255 : 0);
            }
        }
        Mask mask = Mask.of(new AlphaMap(width, height, alpha), 127, List.of());
        return ExactOutline.of(mask, TraceSettings.DEFAULT.withMinArea(0.0)).polygons();
    }

    /** As {@link #pixels}, with each corner contact opened into a neck a tenth of a pixel wide. */
    public static List<Polygon> staircases(int width, int height, Predicate<Point> solid) {
        return pixels(width, height, solid).stream().map(Shapes::withNecks).toList();
    }

    public static List<Polygon> noise(int side, double density, Random random) {
        return staircases(side, side, pixel -> random.nextDouble() < density);
    }

    /** Overlapping discs, traced to within {@code threshold}. */
    public static List<Polygon> blobs(int side, double threshold, Random random) {
        List<Circle> discs = Stream.generate(() -> new Circle(
                        new Point(side * random.nextDouble(), side * random.nextDouble()),
                        2 + side / 7.0 * random.nextDouble()))
                .limit(40)
                .toList();
        return staircases(side, side, pixel -> discs.stream().anyMatch(disc -> disc.contains(pixel))).stream()
                .flatMap(polygon ->
                        Jts.polygons(TopologyPreservingSimplifier.simplify(Jts.polygon(polygon), threshold)).stream())
                .flatMap(polygon -> Validity.repair(polygon).stream())
                .toList();
    }

    /** A mix of all kinds, rounded to two decimals. */
    public static List<Polygon> any(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        double size = 10 + 200 * random.nextDouble();
        double roughness = Math.pow(random.nextDouble(), 3);
        List<Polygon> shapes = switch (Math.floorMod(seed, 6)) {
            case 0 ->
                Validity.repair(
                        radial(3 + random.nextInt(90), i -> size * (1 - 0.9 * roughness * random.nextDouble())));
            case 1 -> noise(3 + random.nextInt(14), 0.4 + 0.5 * random.nextDouble(), random);
            case 2 -> blobs(20 + random.nextInt(60), random.nextInt(5) / 2.0, random);
            case 3 -> Validity.repair(new Polygon(scribble(4 + random.nextInt(9), size, 2, random)));
            case 4 -> List.of(comb(1 + random.nextInt(20), random));
            default -> List.of(sieve(1 + random.nextInt(3), random));
        };
        Transform turn = Transform.rotation(random.nextBoolean() ? 0 : 360 * random.nextDouble());
        return shapes.stream()
                .flatMap(shape -> Validity.repair(shape.map(turn::apply)).stream())
                .flatMap(shape -> Validity.rounded(shape, 2).stream())
                .toList();
    }

    private static Polygon withNecks(Polygon exact) {
        Map<Point, Long> visits = exact.rings().stream()
                .flatMap(ring -> ring.points().stream())
                .collect(Collectors.groupingBy(point -> point, Collectors.counting()));
        return Polygon.of(exact.rings().stream()
                .map(ring -> new Ring(IntStream.range(0, ring.size())
                        .mapToObj(i -> visits.get(ring.point(i)) > 1 ? backedAway(ring, i) : ring.point(i))
                        .toList()))
                .toList());
    }

    private static Point backedAway(Ring ring, int corner) {
        Point span = ring.point(corner - 1)
                .plus(ring.point(corner + 1))
                .minus(ring.point(corner).times(2));
        return ring.point(corner)
                .plus(new Point(Math.signum(span.x()), Math.signum(span.y())).times(0.04))
                .rounded(2);
    }
}
