package snug.ui.panel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Transform;
import snug.image.Pixels;
import snug.io.batch.Report;
import snug.project.Art;
import snug.ui.kit.Workers;

/** Small pictures of sprites, made off the UI thread, those asked for last first. */
public final class Thumbnails {
    public static final int SIZE = 36;
    static final int KEPT = 600;
    private static final int WAITING = 80;
    private static final int BATCH_PIXELS = 1 << 19;
    private static final int TAPS = 3;

    private final ArtLibrary library;
    private final int side;
    private final Map<Art, Optional<Image>> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<Art> waiting = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean busy;

    /** At twice the size shown, for dense screens. */
    public Thumbnails(ArtLibrary library) {
        this(library, 2 * SIZE);
    }

    Thumbnails(ArtLibrary library, int side) {
        this.library = library;
        this.side = side;
    }

    /** Called whenever another picture is ready. */
    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Null until it is ready, and for art that cannot be read. */
    @Nullable
    Image of(Art art) {
        Optional<Image> image = images.get(art);
        if (image == null && !waiting.contains(art)) {
            waiting.push(art);
            if (waiting.size() > WAITING) {
                waiting.removeLast();
            }
            proceed();
        }
        return image == null ? null : image.orElse(null);
    }

    /** Paints a thumbnail into a square, and returns the way there from the sprite's pixels. */
    static Transform paint(GraphicsContext g, @Nullable Image image, Art art, Bounds square) {
        if (image != null) {
            g.drawImage(image, square.minX(), square.minY(), square.width(), square.height());
        }
        double scale = square.width() / Math.max(art.width(), art.height());
        return Transform.translation(art.bounds().centre().times(-1))
                .then(Transform.scaling(scale, scale))
                .then(Transform.translation(square.centre()));
    }

    /** Those that are quick to make come several at a time, as each round waits for the window. */
    private void proceed() {
        if (!busy && !waiting.isEmpty()) {
            busy = true;
            List<Art> batch = new ArrayList<>();
            for (long pixels = 0; pixels < BATCH_PIXELS && !waiting.isEmpty(); ) {
                Art art = waiting.pop();
                batch.add(art);
                images.put(art, Optional.empty());
                pixels += (long) art.width() * art.height() + (long) side * side;
            }
            Workers.POOL.execute(() -> {
                Map<Art, Optional<Image>> made = new HashMap<>();
                batch.forEach(art -> made.put(
                        art, new Report().attempt(art.source().image(), () -> reduced(library.pixels(art.source())))));
                Platform.runLater(() -> finish(made));
            });
        }
    }

    private void finish(Map<Art, Optional<Image>> made) {
        busy = false;
        images.putAll(made);
        while (images.size() > KEPT) {
            images.remove(images.keySet().iterator().next());
        }
        listeners.forEach(Runnable::run);
        proceed();
    }

    /** A few taps for each pixel smooth large art and keep pixel art crisp, at a cost that ignores the sprite's size. */
    private Image reduced(Pixels pixels) {
        double step = (double) Math.max(pixels.width(), pixels.height()) / side;
        int[] reduced = new int[side * side];
        Arrays.setAll(
                reduced,
                i -> averaged(
                        pixels,
                        pixels.width() / 2.0 + (i % side - side / 2.0) * step,
                        pixels.height() / 2.0 + (Math.floorDiv(i, side) - side / 2.0) * step,
                        step));
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbPreInstance(), reduced, 0, side);
        return image;
    }

    private static int averaged(Pixels pixels, double left, double top, double step) {
        int taps = step <= 1 ? 1 : TAPS;
        int[] sums = new int[4];
        for (int tap = 0; tap < taps * taps; tap++) {
            int x = (int) Math.floor(left + (tap % taps + 0.5) * step / taps);
            int y = (int) Math.floor(top + (Math.floorDiv(tap, taps) + 0.5) * step / taps);
            int argb = x < 0 || y < 0 || x >= pixels.width() || y >= pixels.height() ? 0 : pixels.argb(x, y);
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += (channel == 3 ? 255 : (argb >> (8 * channel)) & 0xFF) * (argb >>> 24);
            }
        }
        int premultiplied = 0;
        for (int channel = 0; channel < 4; channel++) {
            premultiplied |= (sums[channel] / (255 * taps * taps)) << (8 * channel);
        }
        return premultiplied;
    }
}
