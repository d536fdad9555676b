package snug.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Open lines through points. */
public final class Polylines {
    private Polylines() {}

    /** By Douglas-Peucker. Both ends stay. */
    public static List<Point> simplified(List<Point> line, double threshold) {
        return Arrays.stream(DouglasPeuckerSimplifier.simplify(Jts.line(line), threshold)
                        .getCoordinates())
                .map(Jts::point)
                .toList();
    }

    /** A new list, in which no point equals the one before it. */
    public static List<Point> withoutRepeats(List<Point> line) {
        List<Point> kept = new ArrayList<>(line.size());
        for (Point point : line) {
            if (kept.isEmpty() || !kept.get(kept.size() - 1).equals(point)) {
                kept.add(point);
            }
        }
        return kept;
    }
}
