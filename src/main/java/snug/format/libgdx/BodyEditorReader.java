package snug.format.libgdx;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import snug.format.ImportedShapes;
import snug.format.SpriteReader;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Sprite;

/** Opens a Physics Body Editor project. */
public final class BodyEditorReader implements SpriteReader {
    private static final String JSON = ".json";
    private static final String BODIES = "rigidBodies";
    /** The editor writes the bodies first. */
    private static final int HEAD_BYTES = 256;

    /** A polygon, or a circle's centre and a point on its rim. */
    private record Outline(Ring points, boolean circle) {
        static Outline read(JsonNode shape) {
            return new Outline(
                    XyPoints.readRing(shape.get("vertices")),
                    shape.text("type", "POLYGON").equals("CIRCLE"));
        }

        static Outline readCircle(JsonNode circle) {
            Point centre = new Point(circle.get("cx").number(), circle.get("cy").number());
            return new Outline(
                    new Ring(List.of(
                            centre, centre.plus(new Point(circle.get("r").number(), 0)))),
                    true);
        }

        Optional<Circle> round() {
            return circle && points.size() >= 2
                    ? Optional.of(new Circle(points.point(0), points.point(0).distanceTo(points.point(1))))
                    : Optional.empty();
        }

        double top() {
            return round().map(round -> round.centre().y() + round.radius())
                    .orElseGet(() ->
                            points.points().stream().mapToDouble(Point::y).max().orElse(0));
        }
    }

    @Override
    public List<String> endings() {
        return List.of(JSON);
    }

    /** The editor adds no ending to the name that its user types, so a file of any name may be a project. */
    @Override
    public boolean mayRead(Path file) {
        return true;
    }

    @Override
    public Optional<Contents> read(Path file) {
        return FileNames.hasEnding(file, JSON) || startsWithBodies(file)
                ? JsonNode.read(file)
                        .find(BODIES)
                        .map(bodies -> contents(file, bodies.items()).exportedTo("libgdx", file))
                : Optional.empty();
    }

    private static boolean startsWithBodies(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1).contains('"' + BODIES + '"');
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }

    private static Contents contents(Path file, List<JsonNode> bodies) {
        Limits.requireFrameCount(file, bodies.size());
        List<Sprite> sprites = new ArrayList<>();
        Report report = new Report();
        BodyImages images = new BodyImages(file, report::note);
        bodies.forEach(body -> report.attempt(() -> sprites.add(sprite(body, images, report))));
        return new Contents(sprites, List.of(), report);
    }

    private static Sprite sprite(JsonNode body, BodyImages images, Report report) {
        String name = body.get("name").text();
        List<Outline> outlines = outlines(body);
        Art art = images.of(
                name,
                body.text("imagePath", ""),
                outlines.stream().mapToDouble(Outline::top).max().orElse(1));
        Sprite plain = Sprite.of(name.isEmpty() ? FileNames.stemOf(art.source().image()) : name, art);
        Transform toSprite = LibgdxFormat.placement(plain, false).transform().inverse();
        ImportedShapes shapes = new ImportedShapes(body.file(), toSprite);
        for (Outline outline : outlines) {
            outline.round()
                    .ifPresentOrElse(
                            circle -> shapes.circle(circle, shape -> shape),
                            () -> shapes.polygon(outline.points(), shape -> shape));
        }
        shapes.notes(plain.name()).forEach(report::note);
        Point origin = body.find("origin").map(XyPoints::read).orElse(Point.ORIGIN);
        return plain.withPivot(shapes.inSprite(origin)).withLayer(shapes.layer());
    }

    /** Other tools write only what the game's loader needs. */
    private static List<Outline> outlines(JsonNode body) {
        List<Outline> outlines = new ArrayList<>();
        body.items("shapes").forEach(shape -> outlines.add(Outline.read(shape)));
        if (outlines.isEmpty()) {
            body.items("polygons").forEach(piece -> outlines.add(new Outline(XyPoints.readRing(piece), false)));
            body.items("circles").forEach(circle -> outlines.add(Outline.readCircle(circle)));
        }
        return outlines;
    }
}
