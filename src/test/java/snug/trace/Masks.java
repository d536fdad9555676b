package snug.trace;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import snug.image.AlphaMap;
import snug.trace.outline.Mask;

/** Art for the tracer's tests and benchmarks. */
public final class Masks {
    private Masks() {}

    public static AlphaMap alpha(int width, int height, BiPredicate<Integer, Integer> solid) {
        byte[] alpha = new byte[width * height];
        for (int i = 0; i < alpha.length; i++) {
            alpha[i] = (byte) (solid.test(i % width, i / width) ? 255 : 0);
        }
        return new AlphaMap(width, height, alpha);
    }

    public static Mask of(int width, int height, BiPredicate<Integer, Integer> solid) {
        return Mask.of(alpha(width, height, solid), 127, List.of());
    }

    /** {@code #} is solid, and {@code /} starts a row. */
    public static Mask of(String picture) {
        List<String> rows = List.of(picture.split("/"));
        return of(rows.get(0).length(), rows.size(), (x, y) -> rows.get(y).charAt(x) == '#');
    }

    public static Mask of(int width, int height, Shape shape) {
        return of(width, height, (x, y) -> shape.contains(x + 0.5, y + 0.5));
    }

    public static Mask disc(int radius, int margin) {
        int centre = radius + margin;
        return of(2 * centre, 2 * centre, (x, y) -> Math.hypot(x + 0.5 - centre, y + 0.5 - centre) < radius);
    }

    public static Mask noise(int side, long seed) {
        Random random = new Random(seed);
        return of(side, side, (x, y) -> random.nextBoolean());
    }

    /** One arm that winds outward, with gaps as wide as itself. */
    public static Mask spiral(int side, int armWidth) {
        return of(side, side, (x, y) -> {
            double dx = x + 0.5 - side / 2.0;
            double dy = y + 0.5 - side / 2.0;
            double radius = Math.hypot(dx, dy);
            double turns = radius / (2 * armWidth) + Math.atan2(dy, dx) / (2 * Math.PI);
            return radius < side / 2.0 - 1 && turns - Math.floor(turns) < 0.5;
        });
    }

    /** Noise, or blobs, boxes and hairlines that are drawn and rubbed out over each other. */
    public static Mask random(Random random) {
        int width = 1 + random.nextInt(64);
        int height = 1 + random.nextInt(64);
        if (random.nextInt(4) == 0) {
            double density = random.nextDouble();
            return of(1 + width / 2, 1 + height / 2, (x, y) -> random.nextDouble() < density);
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = image.createGraphics();
        for (int left = 1 + random.nextInt(12); left > 0; left--) {
            pen.setColor(random.nextInt(3) == 0 ? Color.BLACK : Color.WHITE);
            int x = random.nextInt(width + 8) - 8;
            int y = random.nextInt(height + 8) - 8;
            int across = 1 + random.nextInt(width);
            int down = 1 + random.nextInt(height);
            switch (random.nextInt(4)) {
                case 0 -> pen.fillOval(x, y, across, down);
                case 1 -> pen.fillRect(x, y, across, down);
                case 2 -> pen.drawOval(x, y, across, down);
                default -> pen.drawLine(x, y, across, down);
            }
        }
        byte[] grey = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        return Mask.of(new AlphaMap(width, height, grey), 127, List.of());
    }

    public static String picture(Mask mask) {
        StringBuilder picture = new StringBuilder();
        for (int y = 0; y < mask.height(); y++) {
            picture.append(y == 0 ? "" : "/");
            for (int x = 0; x < mask.width(); x++) {
                picture.append(mask.solid(x, y) ? '#' : '.');
            }
        }
        return picture.toString();
    }

    /** Checks seeded masks, and shows the one that fails. Pass {@code -Dsnug.masks=N} to try more of them. */
    public static void forRandom(BiConsumer<Mask, Random> check) {
        forRandom(Masks::random, check);
    }

    public static void forRandom(Function<Random, Mask> art, BiConsumer<Mask, Random> check) {
        for (int seed = 0; seed < Integer.getInteger("snug.masks", 100); seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            Mask mask = art.apply(random);
            try {
                check.accept(mask, random);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("Seed " + seed + ": " + e + "\n" + picture(mask), e);
            }
        }
    }
}
