package snug.trace.outline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Scanlines;
import snug.io.batch.Cancellation;
import snug.trace.Defaults;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Islands;

/** The pixel staircases round every island and hole of a sprite. Immutable. */
public final class ExactOutline {
    private final int width;
    private final int height;
    private final List<ExactRing> rings;
    private final Defaults defaults;
    private final List<Speck> specks;
    private final @Nullable ExactOutline thinParts;
    private volatile @Nullable Landmarks landmarks;

    private ExactOutline(
            int width,
            int height,
            List<ExactRing> rings,
            Defaults defaults,
            List<Speck> specks,
            @Nullable ExactOutline thinParts) {
        this.thinParts = thinParts;
        this.defaults = defaults;
        this.specks = specks;
        this.width = width;
        this.height = height;
        this.rings = rings;
    }

    /**
     * Applies {@code ignoreThinner}, {@code grow}, {@code minArea}, {@code fillHoles}, {@code islands} and
     * {@code joinDistance} only.
     */
    public static ExactOutline of(Mask mask, TraceSettings settings) {
        ExactOutline whole = unthinned(mask, settings);
        if (settings.ignoreThinner() <= 1) {
            return whole;
        }
        // Holes that end up filled make nothing thin.
        ExactOutline plain = traced(mask, true);
        double least = settings.fillHoles()
                ? Double.MAX_VALUE
                : Objects.requireNonNullElse(settings.minArea(), whole.defaults.minArea());
        Mask art = plain.keeping(ring ->
                        !plain.rings.get(ring).isHole() || plain.rings.get(ring).area() >= least)
                .mask();
        Mask thin = Thinning.thinParts(art, settings.ignoreThinner());
        ExactOutline left = unthinned(art.minus(thin), settings);
        if (thin.solidCount() == 0 || left.rings.isEmpty()) {
            return whole;
        }
        return new ExactOutline(left.width, left.height, left.rings, whole.defaults, left.specks, traced(thin, true));
    }

    private static ExactOutline unthinned(Mask mask, TraceSettings settings) {
        ExactOutline outline = traced(Growth.apply(mask, settings.grow()), true).withoutSpecks(settings);
        if (settings.islands() == Islands.JOIN) {
            outline = traced(Bridges.join(outline, settings.joinDistance()), true)
                    .withSpecks(outline.specks)
                    .withoutSpecks(settings);
        }
        if (settings.fillHoles()) {
            outline = outline.filled();
        }
        return settings.islands() == Islands.LARGEST ? outline.onlyLargest().withSpecks(List.of()) : outline;
    }

    public static ExactOutline traced(Mask mask, boolean joinAtCorners) {
        List<ExactRing> rings = RingTracer.trace(mask, joinAtCorners);
        int span = 0;
        for (ExactRing ring : rings) {
            span = Math.max(span, Math.max(ring.width(), ring.height()));
        }
        return new ExactOutline(mask.width(), mask.height(), rings, Defaults.forSpan(span), List.of(), null);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** They follow the art and not its canvas, so that padding, or a sheet of many drawings, changes no collider. */
    public Defaults defaults() {
        return defaults;
    }

    /** The islands that only the minimum area keeps out. Those in a filled hole are covered, and do not count. */
    public List<Speck> specks() {
        return specks;
    }

    /** The outlines of the pixels that {@code ignoreThinner} keeps out. */
    public List<Polygon> thinParts() {
        return thinParts == null ? List.of() : thinParts.polygons();
    }

    /** Without holes, and so without what lies in them. */
    public ExactOutline filled() {
        return keeping(ring -> !rings.get(ring).isHole());
    }

    /** Corners only, from the top left. Rings touch where the art meets at a corner. */
    public List<Polygon> polygons() {
        return assemble(ring -> rings.get(ring).toRing());
    }

    /**
     * Drops the island whose solid area holds each of the first points, and fills the innermost hole that holds each
     * of the second. A point that hits none does nothing.
     */
    public ExactOutline without(List<Point> islands, List<Point> holes) {
        Set<Integer> dropped = new HashSet<>();
        for (Point point : islands) {
            int ring = innermostAt(point);
            if (ring != ExactRing.NONE && !rings.get(ring).isHole()) {
                dropped.add(ring);
            }
        }
        for (Point point : holes) {
            int ring = innermostAt(point);
            dropped.add(
                    ring == ExactRing.NONE || rings.get(ring).isHole()
                            ? ring
                            : rings.get(ring).parent());
        }
        return dropped.isEmpty() ? this : keeping(ring -> !dropped.contains(ring));
    }

    public long byteSize() {
        return 64
                + 56L * rings.size()
                + 80L * specks.size()
                + 8L * cornerCount()
                + (thinParts == null ? 0 : thinParts.byteSize());
    }

    /** Each ring comes after the one that encloses it. */
    public List<ExactRing> rings() {
        return rings;
    }

    /** Found once, as every fit of this outline needs them. */
    public Landmarks landmarks() {
        Landmarks found = landmarks;
        if (found == null) {
            found = new Landmarks(width, height, rings);
            landmarks = found;
        }
        return found;
    }

    public int islandCount() {
        int count = 0;
        for (ExactRing ring : rings) {
            count += ring.isHole() ? 0 : 1;
        }
        return count;
    }

    public int cornerCount() {
        int count = 0;
        for (ExactRing ring : rings) {
            count += ring.size();
        }
        return count;
    }

    /** Polygons that nest as this outline does, from a stand-in for each of its rings. */
    public List<Polygon> assemble(IntFunction<Ring> standIn) {
        Map<Integer, List<Ring>> islands = new LinkedHashMap<>();
        for (int i = 0; i < rings.size(); i++) {
            int island = rings.get(i).isHole() ? rings.get(i).parent() : i;
            islands.computeIfAbsent(island, key -> new ArrayList<>()).add(standIn.apply(i));
        }
        List<Polygon> polygons = new ArrayList<>();
        for (List<Ring> island : islands.values()) {
            polygons.add(Polygon.of(island));
        }
        return List.copyOf(polygons);
    }

    /** A new mask of the pixels that the outline holds. */
    public Mask mask() {
        Mask mask = new Mask(width, height);
        for (ExactRing ring : rings) {
            Cancellation.check();
            Scanlines.fill(List.of(ring.toRing()), 0, height, (y, from, to) -> mask.flip(y, (int) from, (int) to));
        }
        return mask;
    }

    /** The same pixels, where those that meet only at a corner are apart. */
    public ExactOutline splitAtCorners() {
        return traced(mask(), false);
    }

    /**
     * A dropped island takes its holes with it, and leaves the islands in them. A dropped hole is filled, which
     * swallows all that lies in it.
     */
    public ExactOutline keeping(IntPredicate wanted) {
        int swallowed = -2;
        boolean[] kept = new boolean[rings.size()];
        // What a ring's children have for a parent afterwards.
        int[] heir = new int[rings.size()];
        List<ExactRing> left = new ArrayList<>();
        for (int i = 0; i < rings.size(); i++) {
            ExactRing ring = rings.get(i);
            int parent = ring.parent() == ExactRing.NONE ? ExactRing.NONE : heir[ring.parent()];
            if (parent == swallowed || (ring.isHole() && !kept[ring.parent()])) {
                heir[i] = parent;
            } else if (wanted.test(i)) {
                kept[i] = true;
                heir[i] = left.size();
                left.add(ring.withParent(parent));
            } else {
                heir[i] = ring.isHole() ? swallowed : parent;
            }
        }
        return new ExactOutline(width, height, left, defaults, specks, thinParts);
    }

    private ExactOutline withoutSpecks(TraceSettings settings) {
        Double chosen = settings.minArea();
        long largest = 0;
        for (ExactRing ring : rings) {
            largest = Math.max(largest, ring.area());
        }
        // Art that is nothing but specks, such as a spark, is traced whole by default.
        double usual = defaults.minArea();
        double least = chosen != null ? chosen : largest < usual ? 0 : usual;
        List<Speck> dropped = new ArrayList<>(specks);
        for (ExactRing ring : rings) {
            boolean inTheOpen = ring.parent() == ExactRing.NONE
                    || (!settings.fillHoles() && rings.get(ring.parent()).area() >= least);
            if (!ring.isHole() && ring.area() < least && inTheOpen) {
                dropped.add(new Speck(ring.toRing().bounds(), ring.area()));
            }
        }
        return keeping(ring -> rings.get(ring).area() >= least).withSpecks(dropped);
    }

    private ExactOutline withSpecks(List<Speck> dropped) {
        return new ExactOutline(width, height, rings, defaults, List.copyOf(dropped), thinParts);
    }

    private ExactOutline onlyLargest() {
        long[] solid = new long[rings.size()];
        for (int i = 0; i < rings.size(); i++) {
            ExactRing ring = rings.get(i);
            solid[ring.isHole() ? ring.parent() : i] += ring.isHole() ? -ring.area() : ring.area();
        }
        int largest = IntStream.range(0, solid.length)
                .reduce((a, b) -> solid[b] > solid[a] ? b : a)
                .orElse(0);
        return keeping(ring -> ring == largest || rings.get(ring).isHole());
    }

    private int innermostAt(Point point) {
        int innermost = ExactRing.NONE;
        for (int i = 0; i < rings.size(); i++) {
            if (rings.get(i).parent() == innermost && rings.get(i).encloses(point)) {
                innermost = i;
            }
        }
        return innermost;
    }
}
