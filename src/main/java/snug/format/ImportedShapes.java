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
import snug.geometry.valid.Fault;
import snug.geometry.valid.Slips;
import snug.geometry.valid.Validity;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Faults;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;

/**
 * Collects a sprite's shapes in another tool's file, and brings them from its coordinates into sprite pixels. Faulty
 * ones are mended, or left out if they enclose nothing, so that none costs its sprite; readers pass on the {@link #notes}.
 */
public final class ImportedShapes {
    private final Path file;
    private final Transform toSprite;
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();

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
        Polygon drawn = new Polygon(ring.map(this::inSprite).wound(true));
        List<Fault> faults = Validity.faults(drawn);
        if (faults.isEmpty()) {
            add(Form.PolygonForm.drawn(drawn), settings);
            return;
        }
        List<Polygon> mended = Slips.mended(drawn.outline());
        mended.forEach(polygon -> add(Form.PolygonForm.drawn(polygon), settings));
        if (mended.isEmpty()) {
            leaveOut(faults.get(0));
        } else {
            notes.add(Message.of("%s, so the shape was mended", Faults.reason(faults.get(0))));
        }
    }

    /** On stretched art it becomes a polygon, which can follow the stretch. */
    public void circle(Circle circle, UnaryOperator<Shape> settings) {
        Point centre = inSprite(circle.centre());
        double radius = centre.distanceTo(inSprite(circle.centre().plus(new Point(circle.radius(), 0))));
        if (radius == 0) {
            leaveOut(new Fault(Fault.Kind.NO_AREA, centre));
        } else if (toSprite.keepsCircles()) {
            add(new Form.CircleForm(new Circle(centre, radius)), settings);
        } else {
            polygon(circle.ring(Shape.CURVE_TOLERANCE / toSprite.scale()), settings);
        }
    }

    public Layer layer() {
        return Layer.handMade(shapes);
    }

    /** What was mended or left out, each led by the sprite's name. */
    public List<Message> notes(String sprite) {
        return notes.stream().map(note -> note.about(sprite)).toList();
    }

    private void leaveOut(Fault fault) {
        notes.add(Message.of("%s, so it was left out", Faults.reason(fault)));
    }

    private void add(Form form, UnaryOperator<Shape> settings) {
        shapes.add(settings.apply(Shape.drawn(shapes.size() + 1, form)));
    }
}
