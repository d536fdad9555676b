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

    /** Forks pay among few corners, as in a star, and their number grows by the cube. */
    private static final int MOST_REFLEX_FOR_FORKS = 6;

    /** For a second search, when the first leaves a piece out of tolerance. */
    private static final int RESCUE_EFFORT_PER_CORNER = 40;

    /** The effort that may be borrowed to cut up pieces that are out of tolerance. */
    private static final int OVERDRAFT = 1000;

    /** In pieces. A smaller gain is not worth a search. */
    private static final double WORTHWHILE = 0.3;

    /** Only rounding errors could lead this deep, and they might lead on for ever. */
    private static final int DEEPEST = 150;

    private record Plan(List<Piece> pieces, double cost) {
        boolean isFaulty() {
            for (Piece piece : pieces) {
                if (piece.faulty()) {
                    return true;
                }
            }
            return false;
        }
    }

    private final Map<Long, Plan> solved = new HashMap<>();
    private final double overlapPerPiece;
    private int effort;

    private Search(int effort, double overlapPerPiece) {
        this.effort = effort;
        this.overlapPerPiece = overlapPerPiece;
    }

    /**
     * @param effort how many cuts may be weighed, beyond those that it takes to finish
     * @param overlapPerPiece the area of overlap that is as bad as one more piece
     */
    static List<Piece> pieces(Face face, int effort, double overlapPerPiece) {
        Plan plan = new Search(effort, overlapPerPiece).solve(face, 0, 0);
        if (plan.isFaulty()) {
            Plan second = new Search(RESCUE_EFFORT_PER_CORNER * face.size(), overlapPerPiece).solve(face, 0, 0);
            return second.cost < plan.cost ? second.pieces : plan.pieces;
        }
        return plan.pieces;
    }

    private Plan solve(Face face, int depth, int reserve) {
        Long key = face.fingerprint();
        Plan plan = solved.get(key);
        if (plan == null) {
            plan = new Attempt(face, depth, reserve).run();
            solved.put(key, plan);
        }
        return plan;
    }

    /** The search of one face. Kinds of cut are tried in order of promise until the best plan is good enough. */
    private final class Attempt {
        private final Face face;
        private final int depth;

        /** The effort that must be left for the faces around this one. */
        private final int reserve;

        private @Nullable Plan best;

        Attempt(Face face, int depth, int reserve) {
            this.reserve = reserve;
            this.face = face;
            this.depth = depth;
        }

        Plan run() {
            Piece whole = face.reflex.length == 0 ? Legalising.piece(face, overlapPerPiece) : null;
            if (whole != null) {
                best = new Plan(List.of(whole), whole.cost());
            }
            if (depth < DEEPEST && wantsMore()) {
                tryCuts();
            }
            if (best == null) {
                Piece around = Legalising.pieceAround(face, overlapPerPiece);
                return new Plan(List.of(around), around.cost());
            }
            return best;
        }

        private void tryCuts() {
            Matching matching = face.matching();
            weigh(Split.diagonals(face, matching.oneOfTheBest()));
            if (face.reflex.length <= MOST_REFLEX_FOR_FORKS
                    && face.reflex.length >= 2 * Math.ceil(matching.gain()) + 3) {
                weigh(Forks.of(face));
            }
            if (wantsMore()) {
                weigh(Split.diagonals(face, matching.all()));
            }

            for (int corner = 0; corner < face.size() && wantsMore(); corner++) {
                if (face.bends[corner].isConcave() && face.size() <= MOST_CORNERS) {
                    resolve(corner);
                }
            }
            int targets = face.size() > MOST_CORNERS ? face.tolerance.cap - 2 : face.size();
            for (int corner = 0; corner < face.size() && wantsMore(); corner++) {
                weigh(Split.across(face, corner, targets));
            }
        }

        /** A clean diagonal is tidier than a ray, which adds a vertex. */
        private void resolve(int corner) {
            List<Split> splits = face.piecesForCap() > face.reflex.length + 1
                    ? Split.across(face, corner, face.size())
                    : Split.resolving(face, corner);
            if (!splits.isEmpty() && Collections.min(splits).estimate() < face.estimate() + Face.FLAW / 2) {
                weigh(splits);
                splits.clear();
            }
            if (wantsMore()) {
                splits.addAll(Split.rays(face, corner));
                weigh(splits);
            }
        }

        private boolean wantsMore() {
            return best == null
                    || (best.cost > face.estimate() + WORTHWHILE && (effort > reserve || isOneFaultyPiece(best)));
        }

        private boolean isOneFaultyPiece(Plan plan) {
            return plan.pieces.size() == 1 && plan.isFaulty() && effort > -OVERDRAFT;
        }

        private void weigh(List<Split> splits) {
            effort -= splits.size();
            Collections.sort(splits);
            for (int i = 0; i < splits.size() && (i == 0 || effort > reserve); i++) {
                if (best == null || splits.get(i).estimate() < best.cost - WORTHWHILE) {
                    follow(splits.get(i));
                }
            }
        }

        private void follow(Split split) {
            List<Piece> pieces = new ArrayList<>();
            double cost = split.estimate();
            for (Face part : split.parts()) {
                // A part gets half of the effort, so that a hopeless one leaves some for other cuts.
                Plan plan = solve(part, depth + 1, (effort + reserve) / 2);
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
