package snug.stage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import snug.geometry.Bounds;

/**
 * A topological sort of the behind-or-in-front relation between footprints, which has no cycles as long as it leaves out
 * those that overlap. Pairs that it leaves unrelated keep the order that they come in, unless that would break it.
 */
final class IsometricSort {
    /** Footprints that reach into each other by no more than this, in pixels, only touch. */
    private static final double TOUCH = 0.5;

    /** Overlapping footprints change places only when one is this much nearer to coming out in front than behind. */
    private static final double DEAD_ZONE = 8;

    private final List<Actor> actors;
    private final Set<Integer> clashing = new HashSet<>();

    /** For each actor, those that must be drawn before it. */
    private final BitSet[] behind;

    /** The same, with those that had better be. */
    private final BitSet[] ratherBehind;

    IsometricSort(List<Actor> actors, Ground ground) {
        this.actors = actors;
        behind = Stream.generate(BitSet::new).limit(actors.size()).toArray(BitSet[]::new);
        ratherBehind = Stream.generate(BitSet::new).limit(actors.size()).toArray(BitSet[]::new);
        List<Bounds> feet = actors.stream().map(ground::under).toList();
        List<Bounds> images = actors.stream().map(Actor::bounds).toList();
        for (int later = 0; later < actors.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                double forward = wayToFront(feet.get(later), feet.get(earlier));
                double back = wayToFront(feet.get(earlier), feet.get(later));
                if (forward > TOUCH && back > TOUCH) {
                    clashing.add(actors.get(later).id());
                    clashing.add(actors.get(earlier).id());
                }
                if (images.get(later).intersects(images.get(earlier))) {
                    relate(earlier, later, forward, back);
                }
            }
        }
    }

    DepthOrder order() {
        BitSet waiting = new BitSet();
        waiting.set(0, actors.size());
        List<Actor> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            int next = firstFree(waiting, ratherBehind)
                    .orElseGet(() -> firstFree(waiting, behind).orElse(waiting.nextSetBit(0)));
            waiting.clear(next);
            order.add(actors.get(next));
        }
        return new DepthOrder(order, clashing);
    }

    /** How far {@code one} must move along the grid until no part of it is behind any part of {@code other}. */
    private static double wayToFront(Bounds one, Bounds other) {
        return Math.min(other.maxX() - one.minX(), other.maxY() - one.minY());
    }

    private void relate(int earlier, int later, double laterToFront, double laterToBack) {
        boolean related = (laterToFront > TOUCH) != (laterToBack > TOUCH);
        boolean swap = laterToFront > TOUCH && (related || laterToFront > laterToBack + DEAD_ZONE);
        int front = swap ? earlier : later;
        int back = swap ? later : earlier;
        ratherBehind[front].set(back);
        behind[front].set(back, related);
    }

    private static OptionalInt firstFree(BitSet waiting, BitSet[] blockers) {
        return waiting.stream().filter(i -> !blockers[i].intersects(waiting)).findFirst();
    }
}
