package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.io.batch.Cancellation;
import snug.trace.TraceSettings.Snap;
import snug.trace.fit.FitRules.Likeness;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;

/** Decides for each ring of an outline how it is fitted: as a regular figure, as part of something symmetric, or alone. */
final class Orbits {
    /** Art that is only nearly symmetric may take two vertices more for it, and this share. */
    private static final double PRICE = 0.125;

    private final ExactOutline outline;
    private final List<ExactRing> rings;
    private final FitRules rules;
    private final Symmetries symmetries;
    private final @Nullable Chain[] chains;
    private final List<Orbit> orbits = new ArrayList<>();

    /** Rings that mirror each other, each with the move that lays the first on it, and one trail for them all. */
    private record Twins(List<Orbit.Member> members, Trail trail) {
        static Twins of(int only, Trail trail) {
            return new Twins(List.of(new Orbit.Member(only, Transform.IDENTITY)), trail);
        }
    }

    Orbits(ExactOutline outline, FitRules rules) {
        this.outline = outline;
        this.rules = rules;
        rings = outline.rings();
        symmetries = new Symmetries(outline, rules);
        chains = new Chain[rings.size()];
        for (int ring = 0; ring < rings.size(); ring++) {
            if (chains[ring] == null) {
                fit(ring);
            }
        }
    }

    /** One for each ring. */
    List<Chain> chains() {
        List<Chain> all = new ArrayList<>(chains.length);
        for (Chain chain : chains) {
            all.add(Objects.requireNonNull(chain));
        }
        return all;
    }

    List<Orbit> all() {
        return orbits;
    }

    private void fit(int ring) {
        Cancellation.check();
        ExactRing exact = rings.get(ring);
        if (exact.size() == 4 && !exact.isHole() && rules.floors()) {
            alone(ring);
            return;
        }
        Orbit orbit = rules.likeness() == Likeness.NEAR ? regular(ring) : null;
        orbit = orbit != null ? orbit : symmetric(ring);
        if (orbit == null) {
            alone(ring);
        } else {
            orbits.add(orbit);
            orbit.putCopies(chains);
        }
    }

    private Chain alone(int ring) {
        Chain chain = chains[ring];
        chain = chain != null ? chain : new Chain(symmetries.track(ring), rules);
        chains[ring] = chain;
        return chain;
    }

    /** A threshold that is loose enough for fewer vertices than the figure has corners gets them. */
    private @Nullable Orbit regular(int ring) {
        RegularFigure figure = RegularFigure.of(rings.get(ring));
        if (figure == null) {
            return null;
        }
        Twins twins = twins(ring, symmetries.toleranceAround(ring));
        List<Segment> floors = floorsOf(rings.get(ring));
        if (twins == null && !floors.isEmpty() && areStairs(floors, figure)) {
            TrackBuilder builder = new TrackBuilder(outline, rules.withFloors(false));
            twins = Twins.of(ring, Trail.of(builder.ring(rings.get(ring)), builder.leeway(rings.get(ring))));
        } else {
            twins = twins != null ? twins : Twins.of(ring, symmetries.trail(ring));
            for (Segment floor : floors) {
                figure = figure.laidOn(floor);
            }
        }
        // An odd number of sides has only one axis, but a budget should be spent.
        boolean odd = figure.isDisc() && rules.budgeted() && rings.size() == 1;
        Orbit orbit = Orbit.regular(
                twins.members, twins.trail.track(true), new RegularFit(figure, rules.perPixel(), odd), rules);
        if (orbit == null || !(odd || keepsExactSymmetry(orbit))) {
            return null;
        } else if (figure.isDisc() && rules.snap() == Snap.FREE) {
            return orbit;
        }
        int count = alone(ring).edges().size();
        return (figure.isDisc() ? isAffordable(orbit, count) : orbit.vertexCount() <= count) ? orbit : null;
    }

    private List<Segment> floorsOf(ExactRing ring) {
        return IntStream.range(0, ring.size())
                .filter(run -> rules.floors() && outline.landmarks().isFloor(ring, run))
                .mapToObj(run -> new Segment(ring.corner(run), ring.corner(run + 1)))
                .toList();
    }

    /** On the image's border, a run may butt against another tile. */
    private boolean areStairs(List<Segment> runs, RegularFigure figure) {
        return runs.stream()
                .allMatch(run -> figure.slopesAlong(run)
                        && rules.room().grown(-0.5).contains(run.from().towards(run.to(), 0.5)));
    }

    /** In the axes around its rings, or in their own if there are none. */
    private boolean keepsExactSymmetry(Orbit orbit) {
        for (Orbit.Member member : orbit.members()) {
            int ring = member.ring();
            List<Axis> around = symmetries.axesAround(ring);
            for (Axis axis : around.isEmpty()
                    ? List.of(symmetries.centreLine(ring, true), symmetries.centreLine(ring, false))
                    : around) {
                int twin = symmetries.twin(ring, axis, 0);
                if (twin != ExactRing.NONE
                        && !orbit.mirrors(ring, axis, twin)
                        && symmetries.areTwins(ring, axis, twin, 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isAffordable(Orbit orbit, int otherwise) {
        return orbit.vertexCount() <= otherwise + 2 + PRICE * otherwise;
    }

    /** Sides that differ by over half the threshold count only if that costs few vertices. Exact symmetry is never lost. */
    private @Nullable Orbit symmetric(int ring) {
        boolean tolerant = rules.likeness() == Likeness.NEAR;
        Orbit near = symmetric(ring, tolerant, tolerant);
        if (near == null || near.isExact()) {
            return near;
        }
        if (near.lopsidedness() <= rules.threshold() / 2 && keepsExactSymmetry(near)) {
            return near;
        }
        Orbit exact = symmetric(ring, false, false);
        int count = exact != null ? exact.vertexCount() : alone(ring).edges().size();
        int tries = near.folds().size() == 2 ? 3 : 1;
        for (int tried = 0; tried < tries; tried++) {
            near = tried == 0 ? near : symmetric(ring, tried == 1, tried == 2);
            if (near != null && isAffordable(near, count) && keepsExactSymmetry(near)) {
                return near;
            }
        }
        return exact;
    }

    private @Nullable Orbit symmetric(int ring, boolean nearUpright, boolean nearLevel) {
        Twins twins = twins(ring, nearUpright || nearLevel ? symmetries.toleranceAround(ring) : 0);
        Trail trail = twins == null ? null : twins.trail;
        List<Axis> folds = new ArrayList<>();
        for (boolean upright : new boolean[] {true, false}) {
            List<Axis> axes = new ArrayList<>(symmetries.axesAround(ring));
            axes.add(symmetries.centreLine(ring, upright));
            for (int i = 0; i < axes.size(); i++) {
                Axis axis = axes.get(i);
                // Within something symmetric, a ring's own axes count only if they are exact.
                double ownTolerance = axes.size() == 1 ? symmetries.tolerance(ring) : 0;
                double tolerance = !(upright ? nearUpright : nearLevel)
                        ? 0
                        : i < axes.size() - 1 ? symmetries.toleranceAround(ring) : ownTolerance;
                if (axis.upright() == upright && symmetries.mayMirrorItself(ring, axis, tolerance)) {
                    trail = trail != null ? trail : symmetries.trail(ring);
                    Trail folded = trail.folded(axis, tolerance);
                    if (folded != null) {
                        trail = folded;
                        folds.add(axis);
                        break;
                    }
                }
            }
        }
        if (trail == null || (twins == null && folds.isEmpty())) {
            return null;
        }
        List<Orbit.Member> members =
                twins != null ? twins.members : List.of(new Orbit.Member(ring, Transform.IDENTITY));
        Orbit orbit = Orbit.searched(members, folds, trail.track(false), rules);
        return orbit == null && (nearUpright || nearLevel) ? symmetric(ring, false, false) : orbit;
    }

    /** The ring with its mirror images, and theirs. Null when it has none but itself. */
    private @Nullable Twins twins(int ring, double tolerance) {
        List<Orbit.Member> members = new ArrayList<>(List.of(new Orbit.Member(ring, Transform.IDENTITY)));
        Trail trail = null;
        for (int i = 0; i < members.size(); i++) {
            Orbit.Member member = members.get(i);
            for (Axis axis : symmetries.axesAround(member.ring())) {
                int twin = symmetries.twin(member.ring(), axis, tolerance);
                if (twin != ExactRing.NONE && chains[twin] == null && Orbit.Member.indexOf(members, twin) < 0) {
                    Transform move = member.move().then(axis.reflection());
                    Trail merged = (trail != null ? trail : symmetries.trail(ring))
                            .mergedWith(symmetries.trail(twin).moved(move.inverse()), tolerance);
                    if (merged != null) {
                        trail = merged;
                        members.add(new Orbit.Member(twin, move));
                    }
                }
            }
        }
        return trail == null ? null : new Twins(members, trail);
    }
}
