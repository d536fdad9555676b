package snug.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.locationtech.jts.algorithm.InteriorPointArea;
import snug.geometry.valid.Validity;

/** An outline with its holes. It need not be valid: see {@link Validity}. */
public record Polygon(Ring outline, List<Ring> holes) {
    public Polygon {
        holes = List.copyOf(holes);
    }

    public Polygon(Ring outline) {
        this(outline, List.of());
    }

    /** The first ring is the outline, and the rest are holes. */
    public static Polygon of(List<Ring> rings) {
        return new Polygon(rings.get(0), rings.subList(1, rings.size()));
    }

    /** The outline, then the holes. */
    public List<Ring> rings() {
        List<Ring> rings = new ArrayList<>(holes.size() + 1);
        rings.add(outline);
        rings.addAll(holes);
        return rings;
    }

    /** The rings of each in turn. */
    public static List<Ring> ringsOf(List<Polygon> polygons) {
        return polygons.stream().flatMap(polygon -> polygon.rings().stream()).toList();
    }

    public int vertexCount() {
        return rings().stream().mapToInt(Ring::size).sum();
    }

    public double area() {
        return Math.abs(outline.signedArea())
                - holes.stream()
                        .mapToDouble(hole -> Math.abs(hole.signedArea()))
                        .sum();
    }

    public boolean contains(Point point) {
        return outline.contains(point) && holes.stream().noneMatch(hole -> hole.contains(point));
    }

    /** A point well inside. The rings may touch, but not cross. */
    public Point interiorPoint() {
        return Jts.point(InteriorPointArea.getInteriorPoint(Jts.polygon(this)));
    }

    public Polygon map(UnaryOperator<Point> move) {
        return new Polygon(
                outline.map(move), holes.stream().map(hole -> hole.map(move)).toList());
    }

    /** Without doubled vertices, the outline wound positive and the holes negative. */
    public Polygon normalised() {
        return new Polygon(
                outline.withoutRepeats().wound(true),
                holes.stream().map(hole -> hole.withoutRepeats().wound(false)).toList());
    }
}
