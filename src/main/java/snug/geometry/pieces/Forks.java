package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;

/** Three cuts that meet at a hub, as between the arms of a star. They resolve three reflex corners in three parts. */
final class Forks {
    private static final int MOST = 6;

    private Forks() {}

    static List<Split> of(Face face) {
        List<Split> splits = new ArrayList<>();
        int[] reflex = face.reflex;
        for (int i = 0; i < reflex.length; i++) {
            for (int j = i + 1; j < reflex.length; j++) {
                for (int k = j + 1; k < reflex.length && splits.size() < MOST; k++) {
                    Corner hub = hub(face, new int[] {reflex[i], reflex[j], reflex[k]});
                    if (hub != null) {
                        splits.add(Split.into(List.of(
                                face.part(reflex[i], reflex[j], hub),
                                face.part(reflex[j], reflex[k], hub),
                                face.part(reflex[k], reflex[i], hub))));
                    }
                }
            }
        }
        return splits;
    }

    /** The middle of the region inside the corners' triangle from which a cut resolves each of them. */
    private static @Nullable Corner hub(Face face, int[] ends) {
        List<Corner> region = List.of(face.corners[ends[0]], face.corners[ends[1]], face.corners[ends[2]]);
        if (region.get(1).turn(region.get(0), region.get(2)) <= 0) {
            return null;
        }
        for (int end : ends) {
            region = clipped(region, face.before(end), face.corners[end]);
            region = clipped(region, face.corners[end], face.after(end));
            if (region.size() < 3) {
                return null;
            }
        }
        Point sum = Point.ORIGIN;
        for (Corner corner : region) {
            sum = sum.plus(corner.point());
        }
        Point middle = face.tolerance.rounded(sum.x() / region.size(), sum.y() / region.size());
        Corner hub = face.corners[ends[0]].movedTo(middle.x(), middle.y());
        for (int i = 0; i < ends.length; i++) {
            Corner next = face.corners[ends[(i + 1) % ends.length]];
            if (Bend.at(next, hub, face.corners[ends[i]], face.tolerance) != Bend.CONVEX || !face.sees(ends[i], hub)) {
                return null;
            }
        }
        return hub;
    }

    /** The part of a convex region on the inner hand of the line ab. */
    private static List<Corner> clipped(List<Corner> region, Corner a, Corner b) {
        List<Corner> kept = new ArrayList<>();
        for (int i = 0; i < region.size(); i++) {
            Corner from = region.get(i);
            Corner to = region.get((i + 1) % region.size());
            double depth = b.turn(a, from);
            double nextDepth = b.turn(a, to);
            if (depth >= 0) {
                kept.add(from);
            }
            if (depth * nextDepth < 0) {
                double share = depth / (depth - nextDepth);
                kept.add(from.movedTo(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)));
            }
        }
        return kept;
    }
}
