package snug.trace;

import java.util.List;
import snug.geometry.Point;

/** A brush stroke, in sprite pixels. The pixels within its radius of its path count as solid, or as clear. */
public record Stroke(List<Point> path, double radius, boolean solid) {
    public Stroke {
        path = List.copyOf(path);
    }
}
