package snug.art;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import snug.image.AlphaMap;
import snug.image.ArtSource;
import snug.image.Fingerprint;
import snug.image.Images;
import snug.image.Pixels;
import snug.io.FileStamp;
import snug.io.batch.ByteCache;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Sprite;
import snug.project.follow.Registration;
import snug.trace.Defaults;
import snug.trace.Stroke;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Decodes art and works out what follows from it, each step once. It notices files that changed. Thread-safe. */
public final class ArtLibrary {
    private record Key(ArtSource source, FileStamp stamp) {}

    private record OutlineKey(Object art, int cutoff, List<Stroke> brush, TraceSettings settings) {}

    private final ByteCache<FileStamp, Pixels> pages;
    private final ByteCache<Key, Pixels> frames;
    private final ByteCache<Object, AlphaMap> alphas;
    private final ByteCache<OutlineKey, ExactOutline> outlines;
    private final ByteCache<Key, Fingerprint> fingerprints;
    private final ByteCache<List<Object>, Registration> registrations = new ByteCache<>(8L << 20, found -> 4000);
    private final Map<Art, Art> foundMasks = new ConcurrentHashMap<>();
    private final boolean keepsSprites;

    private ArtLibrary(boolean keepsSprites) {
        long budget = Math.min(Runtime.getRuntime().maxMemory() / 3, 1L << 30);
        this.keepsSprites = keepsSprites;
        pages = new ByteCache<>(budget / 2, Pixels::byteSize);
        frames = new ByteCache<>(keepsSprites ? budget / 8 : 0, Pixels::byteSize);
        alphas = new ByteCache<>(budget / (keepsSprites ? 4 : 8), alpha -> alpha.bytes().length);
        outlines = new ByteCache<>(keepsSprites ? budget / 8 : 0, ExactOutline::byteSize);
        fingerprints = new ByteCache<>(12L << 20, fingerprint -> 600);
    }

    /** For work that comes back to the same sprites. */
    public static ArtLibrary forEditing() {
        return new ArtLibrary(true);
    }

    /** For work that visits each sprite once: only atlas pages and alpha are kept. */
    public static ArtLibrary forBatch() {
        return new ArtLibrary(false);
    }

    /** The upright, untrimmed sprite. */
    public Pixels pixels(ArtSource source) {
        Key key = key(source);
        if (source.isPlain() && keepsSprites) {
            return page(source.image());
        }
        Pixels pixels = frames.get(
                key,
                () -> source.cutFrom(
                        source.frame() == null && !keepsSprites ? Images.read(source.image()) : page(source.image())));
        if (!keepsSprites) {
            // Art whose colours were looked at is traced next, and need not be decoded twice.
            alphas.get(key, pixels::alpha);
        }
        return pixels;
    }

    /** A whole image file. */
    public Pixels page(Path image) {
        return pages.get(FileStamp.of(image), () -> Images.read(image));
    }

    public AlphaMap alpha(ArtSource source) {
        boolean alphaAlone = !keepsSprites && source.isPlain();
        return alphas.get(
                key(source),
                () -> alphaAlone ? Images.alpha(source.image()) : pixels(source).alpha());
    }

    /** The art as it is on disk now. */
    public Art current(ArtSource source) {
        Art art = Art.of(source);
        return art.withFingerprint(fingerprints.get(
                key(source),
                () -> source.frame() == null
                        ? Fingerprint.of(pixels(source))
                        : Fingerprint.of(pixels(source)).on(page(source.image()))));
    }

    /** Where the art that the sprite was made for lies on {@code now}, which is current. */
    public Registration registration(Sprite sprite, Art now) {
        return registrations.get(
                List.of(sprite, now), () -> Registration.of(withMask(sprite), now, () -> alpha(now.source())));
    }

    /** Keeps the mask of unchanged art for a project that has none, without editing the project. */
    public void keepMask(Art unchanged) {
        foundMasks.put(unchanged, unchanged);
    }

    public boolean foundMasks() {
        return !foundMasks.isEmpty();
    }

    /** With the mask that was kept for it, if any. It equals the sprite given. */
    public Sprite withMask(Sprite sprite) {
        return sprite.withArt(foundMasks.getOrDefault(sprite.art(), sprite.art()));
    }

    /** The cutoff in force, which depends on the art when the settings leave it open. */
    public static int cutoff(AlphaMap alpha, TraceSettings settings) {
        return settings.alpha() != null ? settings.alpha() : Defaults.alpha(alpha);
    }

    /** The pixels that count as solid. */
    public Mask mask(ArtSource source, Layer layer) {
        AlphaMap alpha = alpha(source);
        return Mask.of(alpha, cutoff(alpha, layer.settings()), layer.brush());
    }

    /** Alpha worked out from several sprites, under a key that tells how. */
    public AlphaMap combined(Object how, Supplier<AlphaMap> combine) {
        return alphas.get(how, combine);
    }

    public ExactOutline outline(Object art, AlphaMap alpha, Layer layer) {
        TraceSettings settings = layer.settings();
        TraceSettings shaping = TraceSettings.DEFAULT
                .withMinArea(settings.minArea())
                .withGrow(settings.grow())
                .withFillHoles(settings.fillHoles())
                .withIslands(settings.islands())
                .withJoinDistance(settings.joinDistance())
                .withIgnoreThinner(settings.ignoreThinner());
        int cutoff = cutoff(alpha, settings);
        return outlines.get(
                new OutlineKey(art, cutoff, layer.brush(), shaping),
                () -> ExactOutline.of(Mask.of(alpha, cutoff, layer.brush()), settings));
    }

    public ExactOutline outline(ArtSource source, Layer layer) {
        return outline(key(source), alpha(source), layer);
    }

    /** Gives all memory back. */
    public void clear() {
        List.of(pages, frames, alphas, outlines, fingerprints, registrations).forEach(ByteCache::clear);
    }

    public static Object identity(ArtSource source) {
        return key(source);
    }

    private static Key key(ArtSource source) {
        return new Key(source, FileStamp.of(source.image()));
    }
}
