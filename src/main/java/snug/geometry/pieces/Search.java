package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest pieces for a face by branch and bound. The first descent follows the best matching and usually
 * meets the estimate; other cuts are tried, within a fixed effort, where the vertex cap or the rule spoils it.
 */
final class Search {
    /** The largest face that is searched in full. */
    static final int MOST_CORNERS = 48;

    /** How many cuts may be weighed, for each corner of the face, beyond those that are needed to finish. */
    private static final int EFFORT_PER_CORNER = 12;

    /** In pieces. A smaller gain is not worth a search. */
    private static final double WORTHWHILE = 0.3;

    /** Only rounding errors could lead this deep, and they might lead on for ever. */
    private static final int DEEPEST = 150;

    record Plan(List<Piece> pieces, double cost) {}

    private final Map<Long, Plan> solved = new HashMap<>();
    private final double overlapPerPiece;
    private int effort;

    private Search(int effort, double overlapPerPiece) {
        this.effort = effort;
        this.overlapPerPiece = overlapPerPiece;
    }

    /** {@code overlapPerPiece} is the area of overlap that is as bad as one more piece. */
    static List<Piece> pieces(Face face, double overlapPerPiece) {
        return new Search(EFFORT_PER_CORNER * face.size(), overlapPerPiece).solve(face, 0).pieces;
    }

    private Plan solve(Face face, int depth) {
        Long key = face.fingerprint();
        Plan plan = solved.get(key);
        if (plan == null) {
            plan = new Attempt(face, depth).run();
            solved.put(key, plan);
        }
        return plan;
    }

    /** The search of one face. Kinds of cut are tried in order of promise until the best plan is good enough. */
    private final class Attempt {
        private final Face face;
        private final int depth;
        private @Nullable Plan best;

        Attempt(Face face, int depth) {
            this.face = face;
            this.depth = depth;
        }

        Plan run() {
            Piece whole = face.reflex.length == 0 ? Mending.piece(face, overlapPerPiece) : null;
            if (whole != null) {
                best = new Plan(List.of(whole), whole.cost());
            }
            if (depth < DEEPEST && wantsMore()) {
                tryCuts();
            }
            if (best == null) {
                Piece around = Mending.pieceAround(face, overlapPerPiece);
                return new Plan(List.of(around), around.cost());
            }
            return best;
        }

        private void tryCuts() {
            Matching matching = face.matching();
            weigh(Split.diagonals(face, matching.oneOfTheBest()));
            if (face.reflex.length >= 2 * Math.ceil(matching.gain()) + 3) {
                weigh(Forks.of(face));
            }
            if (wantsMore()) {
                weigh(Split.diagonals(face, matching.all()));
            }
            boolean capDecides = face.piecesForCap() > face.reflex.length + 1;
            for (int corner = 0; corner < face.size() && wantsMore(); corner++) {
                if (face.bends[corner].isConcave() && face.size() <= MOST_CORNERS) {
                    List<Split> splits = Split.resolving(face, corner);
                    splits.addAll(capDecides ? Split.across(face, corner, face.size()) : List.of());
                    weigh(splits);
                }
            }
            int targets = face.size() > MOST_CORNERS ? face.tolerance.cap - 2 : face.size();
            for (int corner = 0; corner < face.size() && wantsMore(); corner++) {
                weigh(Split.across(face, corner, targets));
            }
        }

        private boolean wantsMore() {
            return best == null || (best.cost > face.estimate() + WORTHWHILE && (effort > 0 || isOneFaultyPiece(best)));
        }

        private boolean isOneFaultyPiece(Plan plan) {
            return plan.pieces.size() == 1 && plan.cost > Damage.FAULT && effort > -face.size() * 1000;
        }

        private void weigh(List<Split> splits) {
            effort -= splits.size();
            Collections.sort(splits);
            for (int i = 0; i < splits.size() && (i == 0 || effort > 0); i++) {
                if (best == null || splits.get(i).estimate() < best.cost - WORTHWHILE) {
                    follow(splits.get(i));
                }
            }
        }

        private void follow(Split split) {
            List<Piece> pieces = new ArrayList<>();
            double cost = split.estimate();
            for (Face part : split.parts()) {
                Plan plan = solve(part, depth + 1);
                pieces.addAll(plan.pieces);
                cost += plan.cost - part.estimate();
                if (best != null && cost >= best.cost) {
                    return;
                }
            }
            best = new Plan(pieces, cost);
        }
    }
}
