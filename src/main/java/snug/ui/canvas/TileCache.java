package snug.ui.canvas;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.image.ArtSource;
import snug.image.Pixels;
import snug.io.FileStamp;
import snug.io.batch.Report;
import snug.ui.kit.Workers;

/** Makes tiles in the background, and keeps the recent ones up to a total size. For the UI thread, which it never blocks. */
final class TileCache {
    private static final long BUDGET = Math.min(Runtime.getRuntime().maxMemory() / 6, 192L << 20);
    private static final int BATCH = 8;

    /** Older requests are for views long gone; what is still needed is asked for again. */
    private static final int MOST_WAITING = 64;

    private static final Executor SOON = CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, Workers.POOL);

    /** What a file held when it was last read. There is no picture if it could not be. */
    private record Seen(FileStamp stamp, Tile.@Nullable Picture picture) {}

    private final ArtLibrary library;
    private final Runnable onChange;
    private final Map<ArtSource, Seen> seen = new HashMap<>();
    private final Map<Tile, Image> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<ArtSource> unchecked = new LinkedHashSet<>();
    private final Deque<Object> waiting = new ArrayDeque<>();
    private long bytes;
    private boolean busy;

    TileCache(ArtLibrary library, Runnable onChange) {
        this.library = library;
        this.onChange = onChange;
    }

    /** Empty until the art has been read. Shortly after each call, the file is checked for a change. */
    Optional<Tile.Picture> picture(ArtSource source) {
        Seen known = seen.get(source);
        if (known == null) {
            request(source);
            return Optional.empty();
        }
        if (unchecked.add(source) && unchecked.size() == 1) {
            SOON.execute(() -> Platform.runLater(this::checkFiles));
        }
        return Optional.ofNullable(known.picture());
    }

    /** Null until it has been made. */
    @Nullable
    Image image(Tile tile) {
        Image image = images.get(tile);
        Seen known = seen.get(tile.picture().source());
        if (image == null
                && known != null
                && known.stamp().equals(tile.picture().stamp())) {
            request(tile);
        }
        return image;
    }

    private void checkFiles() {
        Map<ArtSource, Seen> shown = new HashMap<>();
        unchecked.forEach(source -> shown.put(source, seen.get(source)));
        unchecked.clear();
        Workers.POOL.execute(() -> shown.forEach((source, known) -> {
            if (!known.stamp().equals(FileStamp.of(source.image()))) {
                Platform.runLater(() -> request(source));
            }
        }));
    }

    /** For a tile, or for a source, which is then read anew. */
    private void request(Object wanted) {
        waiting.remove(wanted);
        waiting.push(wanted);
        if (waiting.size() > MOST_WAITING) {
            waiting.removeLast();
        }
        proceed();
    }

    private void proceed() {
        if (busy || waiting.isEmpty()) {
            return;
        }
        busy = true;
        List<Object> batch = waiting.stream().limit(BATCH).toList();
        Workers.POOL.execute(() -> {
            try {
                batch.forEach(this::load);
            } finally {
                Platform.runLater(() -> {
                    waiting.removeAll(batch);
                    busy = false;
                    proceed();
                    onChange.run();
                });
            }
        });
    }

    private void load(Object wanted) {
        ArtSource source = wanted instanceof Tile tile ? tile.picture().source() : (ArtSource) wanted;
        FileStamp stamp = FileStamp.of(source.image());
        Pixels pixels = new Report()
                .attempt(source.image(), () -> library.pixels(source))
                .orElse(null);
        if (pixels == null) {
            Platform.runLater(() -> unreadable(source, stamp));
            return;
        }
        Tile.Picture picture = new Tile.Picture(source, stamp, pixels.width(), pixels.height());
        Tile tile = wanted instanceof Tile asked && asked.picture().equals(picture) ? asked : picture.whole();
        Image image = tile.render(pixels);
        Platform.runLater(() -> keep(tile, image));
    }

    /** A file that is half written keeps its last picture. A missing one has none. */
    private void unreadable(ArtSource source, FileStamp stamp) {
        Seen before = seen.get(source);
        seen.put(source, new Seen(stamp, before == null || stamp.size() < 0 ? null : before.picture()));
    }

    private void keep(Tile tile, Image image) {
        seen.put(tile.picture().source(), new Seen(tile.picture().stamp(), tile.picture()));
        bytes += images.put(tile, image) == null ? sizeOf(image) : 0;
        for (Iterator<Image> oldest = images.values().iterator(); bytes > BUDGET; oldest.remove()) {
            bytes -= sizeOf(oldest.next());
        }
    }

    private static long sizeOf(Image image) {
        return (long) (4 * image.getWidth() * image.getHeight());
    }
}
