package snug.format.patch;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import snug.format.Output;
import snug.geometry.Point;

/** Gathers the colliders of a file under keys, so that neither their order nor their spelling makes a difference. */
public final class Digests {
    private static final MathContext SAVED_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

    private final Map<String, Set<String>> colliders = new TreeMap<>();

    /** A finite number as Godot and Tiled keep it when they save: to six significant digits. */
    public static String number(double value) {
        return new BigDecimal(value).round(SAVED_DIGITS).stripTrailingZeros().toString();
    }

    /** Points as an engine keeps them that holds each number in a float. */
    public static String floats(List<Point> points) {
        return points.stream()
                .map(point -> asFloat(point.x()) + "," + asFloat(point.y()))
                .collect(Collectors.joining(" "));
    }

    private static String asFloat(double value) {
        return Float.isFinite((float) value) ? number((float) value) : number(value);
    }

    /** {@code description} must be the same for colliders that mean the same. */
    void add(String key, String description) {
        colliders.computeIfAbsent(key, unused -> new TreeSet<>()).add(description);
    }

    Map<String, String> byKey() {
        Map<String, String> digests = new TreeMap<>();
        colliders.forEach((key, descriptions) -> digests.put(key, Output.digest(String.join("\n", descriptions))));
        return digests;
    }
}
