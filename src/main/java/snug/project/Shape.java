package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import snug.geometry.Bounds;
import snug.geometry.Polygon;

/**
 * One part of a collider.
 *
 * @param id unique within its layer, and kept through edits and re-traces
 * @param traced whether it follows the art; a re-trace never touches one that does not
 * @param flagged whether the last re-trace could not fit it to the art, and left it as it was
 * @param hidden not drawn in the editor; it is still exported
 * @param locked safe from tools and sliders
 */
@RecordBuilder
public record Shape(
        int id,
        Form form,
        boolean traced,
        boolean flagged,
        String name,
        String tag,
        boolean hidden,
        boolean locked,
        Physics physics)
        implements ShapeBuilder.With {
    /** How closely a polygon follows a circle or capsule that it stands in for, in sprite pixels. */
    public static final double CURVE_TOLERANCE = 0.25;

    public static Shape drawn(int id, Form form) {
        return new Shape(id, form, false, false, "", "", false, false, Physics.DEFAULT);
    }

    public List<Contour> contours() {
        return form.contours();
    }

    /** For a polygon or a chain. */
    public Shape withContours(List<Contour> contours) {
        return withForm(
                form instanceof Form.ChainForm ? new Form.ChainForm(contours.get(0)) : new Form.PolygonForm(contours));
    }

    public Optional<Polygon> area() {
        return form.area(CURVE_TOLERANCE);
    }

    public Bounds bounds() {
        return area().map(Polygon::outline)
                .orElseGet(() -> contours().get(0).ring())
                .bounds();
    }

    public int vertexCount() {
        return contours().stream().mapToInt(Contour::size).sum();
    }

    public boolean hasPins() {
        return contours().stream().anyMatch(Contour::hasPins);
    }

    public boolean hasHandWork() {
        return !traced || locked || hasPins();
    }
}
