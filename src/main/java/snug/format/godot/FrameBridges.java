package snug.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snug.format.Clip;
import snug.geometry.Mass;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Shape;

/**
 * Keeps an animated collider from vanishing between frames. Godot drops a shape at once when it is switched off, but sees
 * a new one only after the next physics step. So what two frames in a row have in common is on in both.
 */
final class FrameBridges {
    private static final String NAME = "Bridge";
    /** In square pixels: less than this is not worth a node. */
    private static final double LEAST_AREA = 1;

    private FrameBridges() {}

    /** A shape, in the pixels of one frame, that is on in that frame and in the other. */
    record Bridge(Shown frame, Shape shape, Shown other) {}

    /** For each change of frame, that from the last to the first too. */
    static List<Bridge> of(Clip animation, List<Shown> frames) {
        Map<String, Shown> byName = new HashMap<>();
        frames.forEach(frame -> byName.put(frame.sprite().name(), frame));
        List<Shown> order = animation.frames().stream()
                .flatMap(step -> Stream.ofNullable(byName.get(step.sprite())))
                .toList();
        Set<Set<String>> changes = new HashSet<>();
        List<Bridge> bridges = new ArrayList<>();
        for (int i = 0; i < order.size(); i++) {
            Shown from = order.get(i);
            Shown to = order.get((i + 1) % order.size());
            String leaving = from.sprite().name();
            String coming = to.sprite().name();
            if (!leaving.equals(coming) && changes.add(Set.of(leaving, coming))) {
                for (Shape shape : from.sprite().shapes()) {
                    bridges.addAll(between(from, shape, to));
                }
            }
        }
        return bridges;
    }

    /** Where one shape lies within the other, it is the bridge itself. */
    private static List<Bridge> between(Shown from, Shape shape, Shown to) {
        Transform back = to.toNode().then(from.toNode().inverse());
        List<Bridge> bridges = new ArrayList<>();
        for (Shape next : to.sprite().shapes()) {
            Optional<Polygon> leaving = shape.area();
            Optional<Polygon> coming =
                    next.area().map(area -> area.map(back::apply).normalised());
            if (!playTheSamePart(shape, next)
                    || leaving.isEmpty()
                    || coming.isEmpty()
                    || apart(leaving.get(), coming.get())) {
                continue;
            }
            List<Polygon> shared = Booleans.intersect(List.of(leaving.get()), List.of(coming.get()));
            double area = Mass.of(shared).area();
            if (isAllOf(area, leaving.get())) {
                return List.of(new Bridge(from, shape, to));
            }
            if (isAllOf(area, coming.get())) {
                bridges.add(new Bridge(to, next, from));
            } else {
                shared.stream()
                        .filter(polygon -> polygon.area() >= LEAST_AREA)
                        .map(polygon -> Shape.drawn(shape.id(), Form.PolygonForm.drawn(polygon))
                                .withName(NAME)
                                .withTag(shape.tag())
                                .withPhysics(shape.physics()))
                        .forEach(bridge -> bridges.add(new Bridge(from, bridge, to)));
            }
        }
        return bridges;
    }

    private static boolean playTheSamePart(Shape one, Shape other) {
        return one.tag().equals(other.tag()) && one.physics().equals(other.physics());
    }

    private static boolean apart(Polygon one, Polygon other) {
        return one.outline().bounds().overlap(other.outline().bounds()) <= 0;
    }

    private static boolean isAllOf(double area, Polygon polygon) {
        return area >= polygon.area() * (1 - 1e-6);
    }
}
