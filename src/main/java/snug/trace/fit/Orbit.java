package snug.trace.fit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.TraceSettings.Snap;

/** Rings that are all copies of one fit: of a ring, a half or a quarter. A repair to any of them is made to that fit. */
final class Orbit {
    private final List<Member> members;
    private final List<Axis> folds;
    private final Track track;
    private final FitRules rules;
    private final Bounds room;
    private final List<Copy> copies = new ArrayList<>();
    private final List<Chain> chains = new ArrayList<>();
    private @Nullable Chain searched;
    private @Nullable RegularFit regular;

    /** A ring of the outline, and the move that lays the fitted track on it. */
    record Member(int ring, Transform move) {
        static int indexOf(List<Member> members, int ring) {
            int i = members.size() - 1;
            while (i >= 0 && members.get(i).ring != ring) {
                i--;
            }
            return i;
        }
    }

    private Orbit(List<Member> members, List<Axis> folds, Track track, FitRules rules) {
        this.members = members;
        this.folds = folds;
        this.track = track;
        this.rules = rules;
        Bounds shared = rules.room();
        for (Member member : members) {
            copies.add(new Copy(track, folds, member.move));
            for (Transform part : Copy.parts(folds, member.move)) {
                Point corner = part.inverse().apply(Point.ORIGIN);
                Point opposite = part.inverse()
                        .apply(new Point(rules.room().maxX(), rules.room().maxY()));
                shared = within(shared, Bounds.around(List.of(corner, opposite)));
            }
        }
        room = shared;
    }

    /** Null when it gives no sound ring. */
    static @Nullable Orbit searched(List<Member> members, List<Axis> folds, Track track, FitRules rules) {
        Orbit orbit = new Orbit(members, folds, track, rules);
        FitRules own = rules.withRoom(orbit.roomBesideFolds());
        orbit.searched = folds.isEmpty()
                ? new Chain(track, own)
                : new Chain(track, new HalfFit(track, own, folds.get(0), folds.get(folds.size() - 1)));
        return orbit.lay() ? orbit : null;
    }

    /** Null when the figure does not keep within the track's leeway. */
    static @Nullable Orbit regular(List<Member> members, Track track, RegularFit fit, FitRules rules) {
        Orbit orbit = new Orbit(members, List.of(), track, rules);
        orbit.regular = fit;
        return orbit.lay() ? orbit : null;
    }

    /** Of one ring. */
    int vertexCount() {
        return chains.get(0).edges().size();
    }

    /** Whether each copy's track is the exact outline. */
    boolean isExact() {
        return !track.hasShadows();
    }

    /** The furthest that the parts which the fit stands for lie from the one that it follows. */
    double lopsidedness() {
        double most = 0;
        for (int i = 0; i < track.size; i++) {
            for (int shadow = track.nextShadow[i]; shadow != 0; shadow = track.nextShadow[shadow]) {
                most = Math.max(most, track.point(i).distanceTo(track.point(shadow)));
            }
        }
        return most;
    }

    /** Whether the polygon of one of its rings is the mirror image of another's, or its own. */
    boolean mirrors(int ring, Axis axis, int twin) {
        if (Member.indexOf(members, twin) < 0) {
            return false;
        }
        Set<Point> images =
                new HashSet<>(chains.get(Member.indexOf(members, twin)).points());
        for (Point vertex : chains.get(Member.indexOf(members, ring)).points()) {
            if (!images.contains(Stations.rounded(axis.reflection().apply(vertex)))) {
                return false;
            }
        }
        return true;
    }

    List<Member> members() {
        return members;
    }

    List<Axis> folds() {
        return folds;
    }

    void putCopies(@Nullable Chain[] ofRings) {
        for (int i = 0; i < members.size(); i++) {
            ofRings[members.get(i).ring] = chains.get(i);
        }
    }

    boolean isStale() {
        for (Chain chain : chains) {
            if (chain.isStale()) {
                return true;
            }
        }
        return false;
    }

    /** Chooses again wherever any copy has lost leeway. Returns whether that gave sound rings. */
    boolean refit() {
        boolean[] tightened = new boolean[track.size];
        for (Copy copy : copies) {
            copy.passOnTightening(tightened);
        }
        if (searched != null) {
            for (Edge edge : searched.edges()) {
                for (int step = 0; step <= edge.span(); step++) {
                    edge.stale |= tightened[edge.index(step)];
                }
            }
            searched.refitStale();
        }
        return lay();
    }

    private boolean lay() {
        List<List<Knot>> rings = rings();
        while (rings == null && tightenAll()) {
            rings = rings();
        }
        for (int i = 0; rings != null && i < copies.size(); i++) {
            copies.get(i).takeLeeway();
            if (i == chains.size()) {
                chains.add(new Chain(copies.get(i).track, rings.get(i)));
            } else {
                chains.get(i).lay(rings.get(i));
            }
        }
        return rings != null;
    }

    private boolean tightenAll() {
        if (searched == null) {
            return false;
        }
        for (Edge edge : searched.edges()) {
            Tightening.shrink(edge);
        }
        return searched.refitStale();
    }

    /** Null when they have too few vertices, or one where none may stand. */
    private @Nullable List<List<Knot>> rings() {
        List<Knot> fitted = searched != null
                ? searched.vertices()
                : Objects.requireNonNull(regular).ring(track, room);
        @Nullable Point[] vertices = new Point[track.size];
        for (int i = 0; i < fitted.size(); i++) {
            Knot vertex = fitted.get(i);
            if (!isFoot(fitted, i)) {
                if (!room.contains(vertex.at()) || !isSnapped(vertex)) {
                    return null;
                }
                vertices[vertex.index()] = vertex.at();
            }
        }
        List<List<Knot>> rings = new ArrayList<>();
        for (Copy copy : copies) {
            rings.add(copy.ring(vertices));
        }
        return rings.get(0).size() < 3 ? null : rings;
    }

    private boolean isFoot(List<Knot> chain, int i) {
        int end = chain.size() - 1;
        return !folds.isEmpty()
                && (i == 0 || i == end)
                && Hinge.isFoot(
                        track, folds.get(i == 0 ? 0 : folds.size() - 1), chain.get(i), chain.get(i == 0 ? 1 : end - 1));
    }

    /** On a pixel corner if it has to be, unless it opens a neck that every copy has. */
    private boolean isSnapped(Knot vertex) {
        Point at = vertex.at();
        return rules.snap() == Snap.FREE
                || (at.x() % 1 == 0 && at.y() % 1 == 0)
                || (track.is(Track.OPENED, vertex.index()) && track.nextShadow[vertex.index()] == 0);
    }

    /** Only an apex stands on an axis. Any other vertex leaves room for an edge to its mirror image. */
    private Bounds roomBesideFolds() {
        Bounds beside = room;
        for (Axis fold : folds) {
            double side = 0;
            for (int i = 0; i < track.size; i++) {
                side += fold.depth(track.point(i));
            }
            double sign = side < 0 ? -1 : 1;
            double near = sign
                    * Math.ceil((sign * fold.position() + Clearance.LIMB / 2) * rules.perPixel())
                    / rules.perPixel();
            Point corner = new Axis(fold.upright(), near).at(-Double.MAX_VALUE);
            Point opposite = new Axis(fold.upright(), sign * Double.MAX_VALUE).at(Double.MAX_VALUE);
            beside = within(beside, Bounds.around(List.of(corner, opposite)));
        }
        return beside;
    }

    private static Bounds within(Bounds a, Bounds b) {
        return new Bounds(
                Math.max(a.minX(), b.minX()),
                Math.max(a.minY(), b.minY()),
                Math.min(a.maxX(), b.maxX()),
                Math.min(a.maxY(), b.maxY()));
    }
}
