package snug.ui.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.stage.Actor;

/** Something to drag on the selected prop, at a point of the stage. */
record Handle(Kind kind, int corner, Point at) {
    /** In screen units. */
    private static final double TURN_OFFSET = 22;

    enum Kind {
        FOOTPRINT,
        SCALE,
        TURN
    }

    static List<Handle> of(Actor actor, StageState state, Transform view) {
        List<Handle> handles = new ArrayList<>();
        if (state.isIsometric() && state.footprints.get()) {
            handles.addAll(corners(Kind.FOOTPRINT, state.ground().corners(actor)));
        }
        Ring box = actor.corners();
        handles.addAll(corners(Kind.SCALE, box));
        Point top = box.point(0).towards(box.point(1), 0.5);
        Point up = top.minus(actor.centre());
        handles.add(new Handle(Kind.TURN, 0, top.plus(up.times(TURN_OFFSET / view.scale() / up.length()))));
        return handles;
    }

    private static List<Handle> corners(Kind kind, Ring ring) {
        return IntStream.range(0, ring.size())
                .mapToObj(i -> new Handle(kind, i, ring.point(i)))
                .toList();
    }
}
