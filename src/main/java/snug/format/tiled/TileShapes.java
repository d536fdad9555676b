package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import snug.format.ImportedShapes;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Contour;
import snug.project.Faults;
import snug.project.Form;
import snug.project.Shape;

/** Turns one of Tiled's objects into Snug's shapes, in the pixels of its tile. */
final class TileShapes {
    private final TileObject object;
    private final Transform toTile;
    private final ImportedShapes polygons;
    private final List<Form> forms = new ArrayList<>();

    private TileShapes(Path file, TileObject object, Transform toTile) {
        this.object = object;
        this.toTile = toTile;
        polygons = new ImportedShapes(file, toTile);
    }

    /** None for an object with no extent, which a stray click in Tiled leaves; several if it had to be mended. */
    static List<Shape> of(Tileset tileset, Tile tile, TileObject object, Consumer<Message> notes) {
        Path file = tileset.file();
        TileShapes read =
                new TileShapes(file, object, tileset.grid(tile.art().height()).toTile(object));
        if (object.points().isEmpty()) {
            read.addPrimitive();
        } else {
            read.addLine(fault -> notes.accept(fault.about(tileset.name(tile))));
        }
        read.polygons.layer().shapes().forEach(shape -> read.forms.add(shape.form()));
        read.polygons.notes(tileset.name(tile)).forEach(notes);
        return read.forms.stream()
                .filter(form -> form.faults().isEmpty())
                .map(form -> Shape.drawn(0, form)
                        .withName(object.name())
                        .withTag(object.tag())
                        .withPhysics(new TileProperties(file, object.properties()).physics()))
                .toList();
    }

    private void addPrimitive() {
        Point centre = object.size().times(0.5);
        double width = Math.abs(object.size().x());
        double height = Math.abs(object.size().y());
        double radius = Math.min(width, height) / 2;
        if (radius == 0) {
            return;
        }
        if (!object.isCurved()) {
            add(new Form.BoxForm(new Box(centre, width, height, 0)));
        } else if (width == height) {
            add(new Form.CircleForm(new Circle(centre, radius)));
        } else if (object.kind().equals(TileObject.CAPSULE)) {
            Point half = new Point(width / 2 - radius, height / 2 - radius);
            add(new Form.CapsuleForm(new Capsule(centre.minus(half), centre.plus(half), radius)));
        } else {
            double longer = Math.max(width, height);
            Transform squeezed =
                    Transform.scaling(width / longer, height / longer).then(Transform.translation(centre));
            addPolygon(new Circle(Point.ORIGIN, longer / 2).ring(tolerance()).map(squeezed::apply));
        }
    }

    /** An isometric grid slants it, which only a polygon can follow. */
    private void add(Form primitive) {
        if (toTile.keepsCircles()) {
            forms.add(primitive.carried(toTile));
        } else {
            addPolygon(primitive.area(tolerance()).orElseThrow().outline());
        }
    }

    /** A polyline that ends where it starts is a polygon too. */
    private void addLine(Consumer<Message> notes) {
        List<Point> points = object.points();
        Ring ring = new Ring(points).withoutRepeats();
        boolean closed =
                object.kind().equals(TileObject.POLYGON) || points.get(0).equals(points.get(points.size() - 1));
        if (closed && ring.size() >= 3) {
            addPolygon(ring);
        } else if (ring.size() >= 2) {
            Form chain = new Form.ChainForm(
                    Contour.drawn(ring.map(polygons::inSprite).points()));
            forms.add(chain);
            chain.faults().stream()
                    .findFirst()
                    .ifPresent(fault -> notes.accept(Message.of("%s, so it was left out", Faults.reason(fault))));
        }
    }

    private void addPolygon(Ring ring) {
        polygons.polygon(ring, shape -> shape);
    }

    private double tolerance() {
        return Shape.CURVE_TOLERANCE / toTile.scale();
    }
}
