package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.geometry.Transform;

/** A whole ring that is put together from mirror images of one track. It has a track of its own, for the repair. */
final class Copy {
    final Track track;
    private final Track original;
    /** For each point, the point of the original that it shows, and the move that brings that here. */
    private final int[] sources;

    private final Transform[] moves;

    /** The original is a ring, or a half or a quarter of one for each axis that it was folded on in turn. */
    Copy(Track original, List<Axis> folds, Transform move) {
        this.original = original;
        int size = folds.isEmpty() ? original.size : (original.size - 1) << folds.size();
        Transform[] parts = parts(folds, move);
        int[] source = new int[size];
        int[] part = new int[size];
        Point[] points = new Point[size];
        int first = 0;
        for (int i = 0; i < size; i++) {
            source[i] = move.determinant() < 0 ? size - 1 - i : i;
            for (int fold = 0, length = size; fold < folds.size(); fold++, length /= 2) {
                if (source[i] > length / 2) {
                    source[i] = length - source[i];
                    part[i] |= 1 << fold;
                }
            }
            points[i] = Stations.rounded(parts[part[i]].apply(original.point(source[i])));
            double below = points[i].y() - points[first].y();
            first = below < 0 || (below == 0 && points[i].x() < points[first].x()) ? i : first;
        }
        // Like every ring, it starts at its top left.
        sources = new int[size];
        moves = new Transform[size];
        track = new Track(new double[size], new double[size], new byte[size], true, null);
        for (int i = 0; i < size; i++) {
            int from = track.wrap(first + i);
            sources[i] = source[from];
            moves[i] = parts[part[from]];
            track.x[i] = points[from].x();
            track.y[i] = points[from].y();
        }
        takeLeeway();
    }

    /** The move for each part of the ring. Bit n of its index says whether it is mirrored on fold n. */
    static Transform[] parts(List<Axis> folds, Transform move) {
        Transform[] parts = new Transform[1 << folds.size()];
        parts[0] = move;
        for (int part = 1; part < parts.length; part++) {
            Axis fold = folds.get(Integer.numberOfTrailingZeros(part));
            parts[part] = fold.reflection().then(parts[part & (part - 1)]);
        }
        return parts;
    }

    /** From the vertex that stands for each point of the original, if any does. */
    List<Knot> ring(@Nullable Point[] vertices) {
        List<Knot> ring = new ArrayList<>();
        for (int i = 0; i < track.size; i++) {
            Point vertex = vertices[sources[i]];
            if (vertex != null) {
                ring.add(new Knot(Stations.rounded(moves[i].apply(vertex)), i));
            }
        }
        return ring;
    }

    /** Takes from the original what the repair has taken from this copy, and marks those points. */
    void passOnTightening(boolean[] tightened) {
        for (int i = 0; i < track.size; i++) {
            int source = sources[i];
            if (track.outward[i] < original.outward[source] || track.inward[i] < original.inward[source]) {
                original.setLeeway(
                        source,
                        Math.min(track.outward[i], original.outward[source]),
                        Math.min(track.inward[i], original.inward[source]));
                tightened[source] = true;
            }
        }
    }

    void takeLeeway() {
        for (int i = 0; i < track.size; i++) {
            track.setLeeway(i, original.outward[sources[i]], original.inward[sources[i]]);
        }
    }
}
