package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;

/**
 * The cuts of a face that resolve two reflex corners at once, each of which saves a piece, and the most of them that
 * do not cross. Found by dynamic programming over stretches of the reflex corners.
 */
final class Matching {
    private final int[] reflex;
    private final int count;

    /** What the cut between two reflex corners saves, or 0. The lower one is the row. */
    private final double[] gains;

    /** The most that can be saved among the corners from a row up to, but not including, a column. */
    private final double[] best;

    Matching(Face face) {
        reflex = face.reflex;
        count = reflex.length;
        gains = new double[count * count];
        best = new double[(count + 1) * (count + 1)];
        for (int from = count - 2; from >= 0; from--) {
            System.arraycopy(best, at(from + 1, 0), best, at(from, 0), count + 1);
            for (int to = from + 1; to < count; to++) {
                gains[from * count + to] = gain(face, reflex[from], reflex[to]);
                for (int end = to + 1; end <= count && gains[from * count + to] > 0; end++) {
                    best[at(from, end)] = Math.max(best[at(from, end)], gainWith(from, to, end));
                }
            }
        }
    }

    double gain() {
        return best[at(0, count)];
    }

    /** One cut of the best set, as indices of corners; or none. */
    List<int[]> oneOfTheBest() {
        for (int from = 0; from < count; from++) {
            for (int to = from + 1; to < count; to++) {
                if (gains[from * count + to] > 0 && gainWith(from, to, count) >= gain()) {
                    return List.of(new int[] {reflex[from], reflex[to]});
                }
            }
        }
        return List.of();
    }

    List<int[]> all() {
        List<int[]> cuts = new ArrayList<>();
        for (int i = 0; i < gains.length; i++) {
            if (gains[i] > 0) {
                cuts.add(new int[] {reflex[i / count], reflex[i % count]});
            }
        }
        return cuts;
    }

    private double gainWith(int from, int to, int end) {
        return gains[from * count + to] + best[at(from + 1, to)] + best[at(to + 1, end)];
    }

    private int at(int from, int end) {
        return from * (count + 1) + end;
    }

    private static double gain(Face face, int from, int to) {
        int flaws = face.flawsOfCut(from, face.corners[to]);
        int flawsThere = flaws < 0 ? -1 : face.flawsOfCut(to, face.corners[from]);
        return flawsThere >= 0 && face.sees(from, to) ? 1 - Face.FLAW * (flaws + flawsThere) : 0;
    }
}
