package snug.ui.panel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.image.Pixels;
import snug.io.batch.Report;
import snug.project.Art;
import snug.ui.kit.Workers;

/** Small pictures of sprites, made off the UI thread, those asked for last first. */
public final class Thumbnails {
    public static final int SIZE = 36;
    /** Twice the size shown, for dense screens. */
    private static final int SIDE = 2 * SIZE;

    private static final int KEPT = 600;
    private static final int WAITING = 80;
    private static final int TAPS = 3;

    private final ArtLibrary library;
    private final Map<Art, Optional<Image>> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Deque<Art> waiting = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean busy;

    public Thumbnails(ArtLibrary library) {
        this.library = library;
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

    private void proceed() {
        Art art = busy ? null : waiting.poll();
        if (art != null) {
            busy = true;
            images.put(art, Optional.empty());
            Workers.POOL.execute(() -> {
                Optional<Image> image =
                        new Report().attempt(art.source().image(), () -> reduced(library.pixels(art.source())));
                Platform.runLater(() -> finish(art, image));
            });
        }
    }

    private void finish(Art art, Optional<Image> image) {
        busy = false;
        images.put(art, image);
        if (images.size() > KEPT) {
            images.remove(images.keySet().iterator().next());
        }
        listeners.forEach(Runnable::run);
        proceed();
    }

    /** A few taps for each pixel smooth large art and keep pixel art crisp, at a cost that ignores the sprite's size. */
    private static Image reduced(Pixels pixels) {
        double step = (double) Math.max(pixels.width(), pixels.height()) / SIDE;
        int[] reduced = new int[SIDE * SIDE];
        Arrays.setAll(
                reduced,
                i -> averaged(
                        pixels,
                        pixels.width() / 2.0 + (i % SIDE - SIDE / 2.0) * step,
                        pixels.height() / 2.0 + (Math.floorDiv(i, SIDE) - SIDE / 2.0) * step,
                        step));
        WritableImage image = new WritableImage(SIDE, SIDE);
        image.getPixelWriter().setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbPreInstance(), reduced, 0, SIDE);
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
