package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;

/** One way to cut a face. The most promising sorts first. */
record Split(List<Face> parts, double estimate, double thinnestPart) implements Comparable<Split> {
    /** Shares of a reflex corner's free angle, for {@link Sightlines#aim}. */
    private static final double[] AIMS = {0, 1, 0.5};

    static Split into(List<Face> parts) {
        double estimate = 0;
        double thinnest = Double.POSITIVE_INFINITY;
        for (Face part : parts) {
            estimate += part.estimate();
            thinnest = Math.min(thinnest, part.fatness());
        }
        return new Split(parts, estimate, thinnest);
    }

    static Split diagonal(Face face, int from, int to) {
        return into(List.of(face.part(from, to), face.part(to, from)));
    }

    static List<Split> diagonals(Face face, List<int[]> ends) {
        List<Split> splits = new ArrayList<>();
        for (int[] pair : ends) {
            splits.add(diagonal(face, pair[0], pair[1]));
        }
        return splits;
    }

    /** The diagonals that leave a concave corner convex. */
    static List<Split> resolving(Face face, int from) {
        List<Split> splits = new ArrayList<>();
        for (int to = 0; to < face.size(); to++) {
            if (to != from && face.flawsOfCut(from, face.corners[to]) >= 0 && face.sees(from, to)) {
                splits.add(diagonal(face, from, to));
            }
        }
        return splits;
    }

    /** The cuts that carry on either side of a concave corner, and the one between those. */
    static List<Split> rays(Face face, int from) {
        List<Split> splits = new ArrayList<>();
        for (double share : AIMS) {
            List<Face> parts = face.partsAlong(
                    from, Sightlines.aim(face.before(from), face.corners[from], face.after(from), share));
            if (!parts.isEmpty()) {
                splits.add(into(parts));
            }
        }
        return splits;
    }

    /** The diagonals from a corner to the given number of corners that are most nearly opposite. */
    static List<Split> across(Face face, int from, int most) {
        List<Split> splits = new ArrayList<>();
        int count = Math.min(most, face.size() - 3);
        for (int i = 0; i < count; i++) {
            int to = (from + (face.size() - count + 1) / 2 + i) % face.size();
            if (face.sees(from, to)) {
                splits.add(diagonal(face, from, to));
            }
        }
        return splits;
    }

    @Override
    public int compareTo(Split other) {
        int byEstimate = Long.compare(Math.round(estimate * 1000), Math.round(other.estimate * 1000));
        return byEstimate != 0 ? byEstimate : Double.compare(other.thinnestPart, thinnestPart);
    }
}
