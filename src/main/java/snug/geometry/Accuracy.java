package snug.geometry;

import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Where shapes and the art that they stand for disagree. */
public record Accuracy(List<Polygon> missedArt, List<Polygon> coveredSpace) {
    public static Accuracy of(List<Polygon> shapes, List<Polygon> art) {
        Geometry covered = merged(shapes);
        Geometry solid = merged(art);
        return new Accuracy(
                Jts.polygons(OverlayNGRobust.overlay(solid, covered, OverlayNG.DIFFERENCE)),
                Jts.polygons(OverlayNGRobust.overlay(covered, solid, OverlayNG.DIFFERENCE)));
    }

    /** Exact outlines touch themselves at corners, and shapes may overlap; JTS takes neither as they are. */
    private static Geometry merged(List<Polygon> polygons) {
        return GeometryFixer.fix(Jts.FACTORY.createMultiPolygon(
                polygons.stream().map(Jts::polygon).toArray(org.locationtech.jts.geom.Polygon[]::new)));
    }
}
