package snug.trace.fit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import snug.io.batch.Cancellation;

/** Douglas-Peucker: an edge that strays is split at the corner furthest from it. */
final class ClassicFit implements Simplifier {
    private final Track track;

    ClassicFit(Track track) {
        this.track = track;
    }

    @Override
    public List<Knot> ring() {
        int required = track.first(Track.FLOOR | Track.STOP);
        Knot start = track.vertex(required >= 0 ? required : track.outermost());
        List<Knot> ring = chain(start, start, 3);
        ring.remove(ring.size() - 1);
        return ring;
    }

    @Override
    public List<Knot> chain(Knot from, Knot to, int leastEdges) {
        Deque<Knot> ahead = new ArrayDeque<>(List.of(to));
        for (int step = track.span(from, to) - 1; step > 0; step--) {
            if (isRequired(track.wrap(from.index() + step))) {
                ahead.push(track.vertex(track.wrap(from.index() + step)));
            }
        }
        List<Knot> chosen = new ArrayList<>(List.of(from));
        Knot last = from;
        while (!ahead.isEmpty()) {
            Cancellation.check();
            Knot next = ahead.element();
            int span = track.span(last, next);
            if (span == 1 || (chosen.size() + ahead.size() > leastEdges && track.allows(last, next))) {
                last = ahead.pop();
                chosen.add(last);
            } else {
                int split = track.furthest(last.index() + 1, last.index() + span - 1, last.at(), next.at());
                ahead.push(track.vertex(track.wrap(split)));
            }
        }

        return chosen;
    }

    private boolean isRequired(int index) {
        return track.isOnFloor(index) || track.is(Track.STOP, index);
    }
}
