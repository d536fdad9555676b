package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Polygon;
import snug.geometry.Transform;

/**
 * One part of a collider.
 *
 * @param id kept through edits and re-traces; no other shape has it in its layer, on the same frame
 * @param traced whether it follows the art's outline
 * @param fitted the piece that its recipe made; it follows the art for as long as its form is that
 * @param flagged whether it needs a look: a re-trace could not fit it, or the art changed under hand work
 * @param hidden not drawn in the editor; it is still exported
 * @param locked safe from tools and sliders
 * @param frames on a character, the frames on which it is on; empty for all
 */
@RecordBuilder
public record Shape(
        int id,
        Form form,
        boolean traced,
        @Nullable Form fitted,
        boolean flagged,
        String name,
        String tag,
        boolean hidden,
        boolean locked,
        Physics physics,
        List<Id> frames)
        implements ShapeBuilder.With {
    /** How closely a polygon follows a circle or capsule that it stands in for, in sprite pixels. */
    public static final double CURVE_TOLERANCE = 0.25;

    /** What the artist has said of a shape, apart from its form. */
    public record Description(String name, String tag, Physics physics) {}

    public static Shape drawn(int id, Form form) {
        return new Shape(id, form, false, null, false, "", "", false, false, Physics.DEFAULT, List.of());
    }

    public Description description() {
        return new Description(name, tag, physics);
    }

    public Shape withDescription(Description given) {
        return withName(given.name()).withTag(given.tag()).withPhysics(given.physics());
    }

    /** With this form, as a piece that the recipe is free to make again. */
    public Shape asPiece(Form made) {
        return withForm(made).withFitted(made).withTraced(false).withFlagged(false);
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

    /** Whether the tracer alone made its form. */
    public boolean isPlainTrace() {
        return traced && !locked && !hasPins();
    }

    /** Whether it is still the piece that its recipe made. */
    public boolean isPlainFit() {
        return !locked && form.equals(fitted);
    }

    /** Moved along with the art. */
    public Shape carried(Transform move) {
        return withForm(form.carried(move)).withFitted(fitted == null ? null : fitted.carried(move));
    }

    /** A copy that follows no art. */
    public Shape asDrawn() {
        Shape loose = withTraced(false).withFitted(null).withFlagged(false);
        return contours().isEmpty()
                ? loose
                : loose.withContours(contours().stream()
                        .map(contour -> Contour.drawn(contour.points()))
                        .toList());
    }
}
