package snug.trace.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.trace.TraceSettings.Grid;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;

/** Finds the axes of an exact outline, and the rings that mirror each other in them. */
final class Symmetries {
    /** Art is nearly symmetric only if its sides differ by at most this share of its size. */
    private static final double LOPSIDED = 1.0 / 16;

    private final List<ExactRing> rings;
    private final FitRules rules;
    private final TrackBuilder builder;
    private final Octagon[] octagons;
    private final int[] outermost;
    private final List<Axis> artAxes = new ArrayList<>();
    private final Map<Integer, List<Axis>> islandAxes = new HashMap<>();
    private final Octagon art = new Octagon();
    private final @Nullable Track[] tracks;
    /** The top, the left and the index of each ring, packed and sorted. */
    private long @Nullable [] places;

    Symmetries(ExactOutline outline, FitRules rules) {
        this.rules = rules;
        rings = outline.rings();
        builder = new TrackBuilder(outline, rules);
        tracks = new Track[rings.size()];
        octagons = new Octagon[rings.size()];
        outermost = new int[rings.size()];
        int largest = 0;
        for (int i = 0; i < rings.size(); i++) {
            ExactRing ring = rings.get(i);
            octagons[i] = new Octagon(ring);
            outermost[i] = ring.parent() == ExactRing.NONE ? i : outermost[ring.parent()];
            largest = ring.area() > rings.get(largest).area() ? i : largest;
            art.include(octagons[i]);
        }
        if (rings.size() > 1) {
            artAxes.addAll(axesOf(art, largest));
        }
    }

    Track track(int ring) {
        Track track = tracks[ring];
        if (track == null) {
            track = builder.ring(rings.get(ring));
            tracks[ring] = track;
        }
        return track;
    }

    Trail trail(int ring) {
        return Trail.of(track(ring), builder.leeway(rings.get(ring)));
    }

    /** The axes of all the art, and then those of the island that the ring lies in. */
    List<Axis> axesAround(int ring) {
        int island = outermost[ring];
        if (island == ring) {
            return artAxes;
        }
        List<Axis> axes = islandAxes.get(island);
        if (axes == null) {
            axes = new ArrayList<>(artAxes);
            axes.addAll(axesOf(octagons[island], island));
            islandAxes.put(island, axes);
        }
        return axes;
    }

    /** How far a ring may differ from its image in the axes around it. */
    double toleranceAround(int ring) {
        return tolerance(artAxes.isEmpty() ? octagons[outermost[ring]] : art);
    }

    double tolerance(int ring) {
        return tolerance(octagons[ring]);
    }

    private double tolerance(Octagon octagon) {
        Bounds bounds = octagon.bounds();
        double tolerance = Math.min(rules.threshold(), LOPSIDED * Math.max(bounds.width(), bounds.height()));
        // Pixels differ by 1 or not at all.
        return tolerance < 1 ? 0 : tolerance;
    }

    Axis centreLine(int ring, boolean upright) {
        return Axis.through(octagons[ring].bounds().centre(), upright);
    }

    /** A quick test, which passes whenever the ring is symmetric. */
    boolean mayMirrorItself(int ring, Axis axis, double tolerance) {
        return octagons[ring].mismatch(axis, octagons[ring]) <= tolerance && keepsGrid(ring, axis);
    }

    /** The ring that is likeliest to be this one's mirror image, which may be itself. Otherwise {@link ExactRing#NONE}. */
    int twin(int ring, Axis axis, double tolerance) {
        Bounds bounds = octagons[ring].bounds();
        int left = (int) (axis.upright() ? 2 * axis.position() - bounds.maxX() : bounds.minX());
        int top = (int) (axis.upright() ? bounds.minY() : 2 * axis.position() - bounds.maxY());
        int slack = (int) tolerance;
        long[] sorted = places();
        int twin = ExactRing.NONE;
        double least = tolerance + Track.ROUNDING;
        for (int y = Math.max(0, top - slack); y <= top + slack; y++) {
            int found = Arrays.binarySearch(sorted, place(y, Math.max(0, left - slack)));
            for (int i = found < 0 ? -found - 1 : found;
                    i < sorted.length && sorted[i] < place(y, left + slack + 1);
                    i++) {
                int other = (int) (sorted[i] % (1L << Integer.SIZE));
                double mismatch = octagons[ring].mismatch(axis, octagons[other]);
                if (mismatch < least
                        && rings.get(other).isHole() == rings.get(ring).isHole()) {
                    least = mismatch;
                    twin = other;
                }
            }
        }
        return twin != ExactRing.NONE && keepsGrid(ring, axis) ? twin : ExactRing.NONE;
    }

    boolean areTwins(int ring, Axis axis, int twin, double tolerance) {
        return trail(ring).mergedWith(trail(twin).moved(axis.reflection()), tolerance) != null;
    }

    /** The centre lines of the octagon in which its main ring has a mirror image. */
    private List<Axis> axesOf(Octagon octagon, int ring) {
        List<Axis> axes = new ArrayList<>();
        double tolerance = tolerance(octagon);
        for (boolean upright : new boolean[] {true, false}) {
            Axis axis = Axis.through(octagon.bounds().centre(), upright);
            int twin = octagon.mismatch(axis, octagon) <= tolerance ? twin(ring, axis, tolerance) : ExactRing.NONE;
            if (twin != ExactRing.NONE && areTwins(ring, axis, twin, tolerance)) {
                axes.add(axis);
            }
        }
        return axes;
    }

    /** The mirror image of a point on a cell's border would be a needless vertex, unless it lies on one too. */
    private boolean keepsGrid(int ring, Axis axis) {
        Grid grid = rules.grid();
        return grid == null
                || 2 * axis.position() % (axis.upright() ? grid.width() : grid.height()) == 0
                || track(ring).first(Track.STOP) < 0;
    }

    private long[] places() {
        if (places == null) {
            places = new long[rings.size()];
            for (int i = 0; i < places.length; i++) {
                Bounds bounds = octagons[i].bounds();
                places[i] = place((int) bounds.minY(), (int) bounds.minX()) + i;
            }
            Arrays.sort(places);
        }
        return places;
    }

    private long place(int top, int left) {
        return (top * ((long) rules.room().width() + 1) + left) << Integer.SIZE;
    }
}
