package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import snug.geometry.pieces.Subdivision.Cut;
import snug.geometry.pieces.Subdivision.Side;

/**
 * Parts a large polygon, or one with holes, into faces small enough to search. It resolves every reflex corner
 * greedily, in pairs where it can, and then takes back as many cuts as it may, the least useful first.
 */
final class Parting {
    /** How many of the concave corners that follow one are considered as its partners. */
    private static final int NEIGHBOURS = 12;

    /** How many corners around the place where its ray lands are considered too. */
    private static final int OPPOSITES = 8;

    /** For {@link Sightlines#aim}, tried until one gives a clean cut. The last two miss the vertices of regular art. */
    private static final double[] AIMS = {0.5, 0, 1, 0.31, 0.73};

    private static final int AIMS_WITH_SIDES = 3;

    /** In flaws. A corner left reflex takes another cut, which is better than a landing that rounding would move. */
    private static final int LEFT_REFLEX = 10;

    private static final int OFF_GRID = 100;

    private static final int MOST_TRIES = 20;

    private record Pair(Side from, Side to, double length) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return Double.compare(length, other.length);
        }
    }

    /** A cut to the start of the side, or to a landing on it. */
    private record Target(Side side, @Nullable Corner landing, int flaws, double length) {
        boolean beats(@Nullable Target other) {
            return other == null || (flaws != other.flaws ? flaws < other.flaws : length < other.length);
        }
    }

    private final Subdivision subdivision;
    private final Tolerance tolerance;
    private final List<Cut> cuts = new ArrayList<>();

    private Parting(List<Corner[]> loops, Tolerance tolerance) {
        subdivision = new Subdivision(loops);
        this.tolerance = tolerance;
    }

    /** Faces without holes. Any that has more than {@code mostCorners} is convex. */
    static List<Corner[]> faces(List<Corner[]> loops, int mostCorners, Tolerance tolerance) {
        if (loops.size() == 1 && loops.get(0).length <= mostCorners) {
            return loops;
        }
        Parting parting = new Parting(loops, tolerance);
        parting.cutPairs();
        parting.cutSingles();
        Collections.reverse(parting.cuts);
        return parting.subdivision.facesWithout(parting.cuts, mostCorners);
    }

    /** Short cuts first: they stand in the way of fewest others. */
    private void cutPairs() {
        List<Pair> pairs = pairs(concaveSides());
        Collections.sort(pairs);
        for (Pair pair : pairs) {
            if (pair.from.bend(tolerance).isConcave()
                    && pair.to.bend(tolerance).isConcave()
                    && resolvesBoth(pair.from, pair.to)
                    && subdivision.sees(pair.from, pair.to)) {
                cuts.add(subdivision.cut(pair.from, pair.to));
            }
        }
    }

    /** Partners are the next few concave corners, across the foot of a limb, and those around where rays land. */
    private List<Pair> pairs(List<Side> concave) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < concave.size(); i++) {
            for (int ahead = 1; ahead <= NEIGHBOURS && ahead <= concave.size() / 2; ahead++) {
                offer(concave.get(i), concave.get((i + ahead) % concave.size()), pairs);
            }
            if (concave.size() > 2 * NEIGHBOURS + 1) {
                offerOpposite(concave.get(i), pairs);
            }
        }
        return pairs;
    }

    /** Pixel art has partners straight along its sides, so square corners look there too. */
    private void offerOpposite(Side from, List<Pair> pairs) {
        for (int i = 0; i < (from.isSquare() ? AIMS_WITH_SIDES : 1); i++) {
            Side to = subdivision.shoot(from.start, from.aim(AIMS[i]));
            for (int step = 1; to != null && step < OPPOSITES / 2; step++) {
                to = to.before;
            }
            for (int step = 0; to != null && step < OPPOSITES; step++, to = to.after) {
                if (to.bend(tolerance).isConcave()) {
                    offer(from, to, pairs);
                }
            }
        }
    }

    private void offer(Side from, Side to, List<Pair> pairs) {
        if (from != to && resolvesBoth(from, to)) {
            pairs.add(new Pair(from, to, from.start.distanceTo(to.start)));
        }
    }

    /** A neck leaves corners to weld, but has to be cut in any case. */
    private boolean resolvesBoth(Side from, Side to) {
        int flaws = from.flawsOfCut(to.start, tolerance);
        int flawsThere = flaws < 0 ? -1 : to.flawsOfCut(from.start, tolerance);
        return flawsThere >= 0 && (flaws + flawsThere == 0 || from.start.distanceTo(to.start) <= tolerance.weld);
    }

    /** In shuffled order, so that a long side which many cuts land on is halved, not whittled. */
    private void cutSingles() {
        List<Side> concave = concaveSides();
        Collections.shuffle(concave, new Random(0));
        // The bound only matters for faulty polygons, where a corner may never come right.
        int most = MOST_TRIES * concave.size();
        for (int i = 0; i < Math.min(most, concave.size()); i++) {
            Side from = concave.get(i);
            Target target = from.bend(tolerance).isConcave() ? bestTarget(from) : null;
            if (target != null) {
                Side to = target.landing == null ? target.side : subdivision.split(target.side, target.landing);
                Cut cut = subdivision.cut(from, to);
                cuts.add(cut);
                if (target.flaws >= LEFT_REFLEX) {
                    concave.addAll(List.of(from, cut.there(), cut.back()));
                }
            }
        }
    }

    private @Nullable Target bestTarget(Side from) {
        Target best = null;
        for (int i = 0; i < AIMS.length && (best == null || best.flaws > 0); i++) {
            Corner aim = from.aim(AIMS[i]);
            Side hit = subdivision.shoot(from.start, aim);
            if (hit != null) {
                best = better(best, from, hit, null);
                best = better(best, from, hit.after, null);
                Corner landing = Sightlines.landing(from.start, aim, hit.start, hit.after.start);
                best = landing == null ? best : better(best, from, hit, landing);
            }
        }
        return best;
    }

    private @Nullable Target better(@Nullable Target best, Side from, Side side, @Nullable Corner landing) {
        Corner end = landing == null ? side.start : landing;
        if (!Sightlines.leavesInward(from.before.start, from.start, from.after.start, end)) {
            return best;
        }
        Corner before = landing == null ? side.before.start : side.start;
        Corner after = side.after.start;
        int flaws = orLeftReflex(from.flawsOfCut(end, tolerance))
                + orLeftReflex(Bend.flawsOfCut(before, end, after, from.start, tolerance))
                + (Math.min(end.distanceTo(before), end.distanceTo(after)) <= tolerance.weld ? 1 : 0)
                + (landing != null && tolerance.movesTooFar(landing) ? OFF_GRID : 0);
        Target target = new Target(side, landing, flaws, from.start.distanceTo(end));
        return target.beats(best) && (landing != null || subdivision.sees(from, side)) ? target : best;
    }

    private static int orLeftReflex(int flaws) {
        return flaws < 0 ? LEFT_REFLEX : flaws;
    }

    private List<Side> concaveSides() {
        List<Side> concave = new ArrayList<>();
        for (Side side : subdivision.sides()) {
            if (side.bend(tolerance).isConcave()) {
                concave.add(side);
            }
        }
        return concave;
    }
}
