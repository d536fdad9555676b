package snug.project.retrace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import snug.geometry.Mass;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Shape;

/** Finds which of some shapes lies where another does. */
final class Pairing {
    /** Two shapes, by their places in their lists. {@code match} is the area that they share, over what either covers. */
    record Pair(int one, int other, double match) {}

    private Pairing() {}

    /** All that overlap, the best match first. */
    static List<Pair> overlapping(List<Form> some, List<Form> others) {
        List<List<Polygon>> areas = others.stream().map(Pairing::area).toList();
        List<Pair> pairs = new ArrayList<>();
        for (int one = 0; one < some.size(); one++) {
            List<Polygon> own = area(some.get(one));
            for (int other = 0; other < areas.size(); other++) {
                double shared = shared(own, areas.get(other));
                if (shared > 0) {
                    pairs.add(new Pair(
                            one,
                            other,
                            shared
                                    / (Mass.of(own).area()
                                            + Mass.of(areas.get(other)).area()
                                            - shared)));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::match).reversed());
        return pairs;
    }

    /** Without the pairs of which a shape is in an earlier one. */
    static List<Pair> oneToOne(List<Pair> pairs) {
        Set<Integer> ones = new HashSet<>();
        Set<Integer> others = new HashSet<>();
        List<Pair> kept = new ArrayList<>();
        for (Pair pair : pairs) {
            if (!ones.contains(pair.one()) && others.add(pair.other())) {
                ones.add(pair.one());
                kept.add(pair);
            }
        }
        return kept;
    }

    /** Empty for a chain. */
    static List<Polygon> area(Form form) {
        return form.area(Shape.CURVE_TOLERANCE).stream().toList();
    }

    static double shared(List<Polygon> some, List<Polygon> others) {
        boolean near = some.stream()
                .anyMatch(one -> others.stream()
                        .anyMatch(other -> one.outline()
                                .bounds()
                                .intersects(other.outline().bounds())));
        return near ? Mass.of(Booleans.intersect(some, others)).area() : 0;
    }
}
