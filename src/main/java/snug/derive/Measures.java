package snug.derive;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.geometry.Accuracy;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.pieces.ConvexPieces;
import snug.geometry.valid.Booleans;
import snug.io.batch.Report;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;
import snug.trace.outline.Deviation;

/**
 * How good a collider is.
 *
 * @param deviation of its solid shapes from the art; null when there is nothing to compare
 * @param accuracy null unless it was asked for
 */
public record Measures(
        List<Ring> pieces,
        @Nullable Deviation deviation,
        @Nullable Accuracy accuracy) {

    public static Measures of(Project project, Sprite sprite, ArtLibrary library, boolean withAccuracy) {
        Layer layer = sprite.collider();
        List<Ring> pieces = layer
                .withShapes(layer.shapes().stream()
                        .filter(shape -> shape.form() instanceof Form.PolygonForm)
                        .toList())
                .validAreas()
                .stream()
                .flatMap(area -> ConvexPieces.of(area, project.pieces().rule()).rings().stream())
                .toList();
        // A sensor is not meant to follow the art.
        List<Polygon> solid = layer.withShapes(layer.shapes().stream()
                        .filter(shape -> shape.traced() || !shape.physics().sensor())
                        .toList())
                .validAreas();
        List<Polygon> art = new Report()
                .attempt(sprite.art().source().image(), () -> new Tracer(library).outline(project, sprite, layer))
                .orElse(List.of());
        List<Polygon> borders = layer.isApart() || solid.size() < 2 ? solid : Booleans.union(solid);
        return new Measures(
                pieces, Deviation.between(borders, art).orElse(null), withAccuracy ? Accuracy.of(solid, art) : null);
    }
}
