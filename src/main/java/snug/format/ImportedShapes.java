package snug.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Limits;
import snug.io.SnugException;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;

/** Collects the shapes in another tool's file, and brings them from its coordinates into sprite pixels. */
public final class ImportedShapes {
    private final Path file;
    private final Transform toSprite;
    private final List<Shape> shapes = new ArrayList<>();

    public ImportedShapes(Path file, Transform toSprite) {
        this.file = file;
        this.toSprite = toSprite;
    }

    public Point inSprite(Point inFile) {
        Point point = toSprite.apply(inFile);
        if (!(point.length() <= Limits.COORDINATE)) {
            throw SnugException.in(file, "holds a point more than %.0f px from its image", Limits.COORDINATE);
        }
        return point;
    }

    /** {@code settings} gives the shape its name, tag and physics. */
    public void polygon(Ring ring, UnaryOperator<Shape> settings) {
        if (ring.size() < 3) {
            throw SnugException.in(file, "holds a polygon of fewer than three points");
        }
        add(Form.PolygonForm.drawn(new Polygon(ring.map(this::inSprite).wound(true))), settings);
    }

    /** On stretched art it becomes a polygon, which can follow the stretch. */
    public void circle(Circle circle, UnaryOperator<Shape> settings) {
        Point centre = inSprite(circle.centre());
        double radius = centre.distanceTo(inSprite(circle.centre().plus(new Point(circle.radius(), 0))));
        if (toSprite.keepsCircles()) {
            add(new Form.CircleForm(new Circle(centre, radius)), settings);
        } else {
            polygon(circle.ring(Shape.CURVE_TOLERANCE / toSprite.scale()), settings);
        }
    }

    public Layer layer() {
        return Layer.handMade(shapes);
    }

    private void add(Form form, UnaryOperator<Shape> settings) {
        shapes.add(settings.apply(Shape.drawn(shapes.size() + 1, form)));
    }
}
