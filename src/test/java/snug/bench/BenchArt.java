package snug.bench;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import snug.TestArt;
import snug.io.AtomicFile;
import snug.io.JsonText;

/** Seeded art for the timings: lumpy blobs, which no part of Snug was tuned to. */
final class BenchArt {
    static final int FRAMES = 2000;
    private static final int FRAME_SIDE = 96;
    private static final int COLUMNS = 45;

    private BenchArt() {}

    static Path sprite(Path folder, int side) {
        return TestArt.draw(
                folder.resolve("blob-" + side).resolve("blob.png"), side, side, blob(0, 0, side, new Random(side)));
    }

    /** A TexturePacker atlas whose frames are named as animations of ten. */
    static Path atlas(Path folder) {
        Random random = new Random(FRAMES);
        Map<String, Object> frames = new LinkedHashMap<>();
        Shape[] blobs = new Shape[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            int x = i % COLUMNS * FRAME_SIDE;
            int y = i / COLUMNS * FRAME_SIDE;
            blobs[i] = blob(x, y, FRAME_SIDE, random);
            String name = Integer.toString(i / 10 + 26 * 26, 26)
                    .chars()
                    .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 26)))
                    .collect(Collectors.joining());
            frames.put(
                    name + "_" + i % 10 + ".png",
                    Map.of("frame", Map.of("x", x, "y", y, "w", FRAME_SIDE, "h", FRAME_SIDE)));
        }
        TestArt.draw(folder.resolve("atlas/game.png"), COLUMNS * FRAME_SIDE, COLUMNS * FRAME_SIDE, blobs);
        Path descriptor = folder.resolve("atlas/game.json");
        AtomicFile.write(descriptor, JsonText.of(Map.of("frames", frames, "meta", Map.of("image", "game.png"))));
        return descriptor;
    }

    private static Shape blob(int left, int top, int side, Random random) {
        double[] phases = random.doubles(Math.max(3, Math.min(60, side / 12)), 0, 2 * Math.PI)
                .toArray();
        Path2D outline = new Path2D.Double();
        int steps = Math.max(64, side);
        for (int step = 0; step < steps; step++) {
            double angle = 2 * Math.PI * step / steps;
            double radius = side
                    * (0.33
                            + IntStream.range(0, phases.length)
                                    .mapToDouble(
                                            wave -> 0.09 * Math.sin((wave + 2) * angle + phases[wave]) / (wave + 2))
                                    .sum());
            double x = left + side / 2.0 + radius * Math.cos(angle);
            double y = top + side / 2.0 + radius * Math.sin(angle);
            if (step == 0) {
                outline.moveTo(x, y);
            }
            outline.lineTo(x, y);
        }
        return outline;
    }
}
