package snug.format.libgdx;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snug.format.ImportedShapes;
import snug.format.SpriteReader;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Art;
import snug.project.Sprite;

/** Opens a Physics Body Editor project. */
public final class BodyEditorReader implements SpriteReader {
    @Override
    public List<String> endings() {
        return List.of(".json");
    }

    @Override
    public boolean readsAtlases() {
        return false;
    }

    @Override
    public Optional<Contents> read(Path file) {
        return JsonNode.read(file).find("rigidBodies").map(bodies -> contents(file, bodies.items()));
    }

    private static Contents contents(Path file, List<JsonNode> bodies) {
        Limits.requireFrameCount(file, bodies.size());
        List<Sprite> sprites = new ArrayList<>();
        List<Message> failures = new ArrayList<>();
        for (JsonNode body : bodies) {
            try {
                sprites.add(sprite(file, body));
            } catch (SnugException e) {
                failures.add(e.reason());
            }
        }
        return new Contents(sprites, List.of(), List.of(), failures);
    }

    private static Sprite sprite(Path file, JsonNode body) {
        String name = body.get("name").text();
        Path image = image(file, name, body.text("imagePath", ""));
        Sprite plain = Sprite.of(
                name.isEmpty() ? FileNames.withoutExtension(FileNames.nameOf(image)) : name,
                Art.of(ArtSource.of(image)));
        Transform toSprite = LibgdxFormat.placement(plain, false).transform().inverse();
        Point origin = body.find("origin").map(XyPoints::read).orElse(Point.ORIGIN);
        ImportedShapes shapes = new ImportedShapes(file, toSprite);
        List<JsonNode> outlines = body.items("shapes");
        outlines.forEach(outline -> add(outline, shapes));
        // Other tools write only what the game's loader needs.
        if (outlines.isEmpty()) {
            body.items("polygons").forEach(piece -> shapes.polygon(XyPoints.readRing(piece), shape -> shape));
            for (JsonNode circle : body.items("circles")) {
                Point centre =
                        new Point(circle.get("cx").number(), circle.get("cy").number());
                shapes.circle(new Circle(centre, circle.get("r").number()), shape -> shape);
            }
        }
        return plain.withPivot(shapes.inSprite(origin)).withCollider(shapes.layer());
    }

    private static void add(JsonNode outline, ImportedShapes shapes) {
        JsonNode vertices = outline.get("vertices");
        Ring ring = XyPoints.readRing(vertices);
        if (outline.text("type", "POLYGON").equals("CIRCLE")) {
            vertices.require(ring.size() == 2, Message.of("a circle's centre and a point on its rim"));
            shapes.circle(new Circle(ring.point(0), ring.point(0).distanceTo(ring.point(1))), shape -> shape);
        } else {
            shapes.polygon(ring, shape -> shape);
        }
    }

    /** Projects move between machines, so an image that is not at its path may be beside the project. */
    private static Path image(Path file, String name, String written) {
        if (written.isEmpty()) {
            throw SnugException.in(file, "the body \"%s\" has no image", name);
        }
        String way = written.replace('\\', '/');
        return Stream.of(way, way.substring(way.lastIndexOf('/') + 1))
                .map(place -> FileNames.resolve(file, place))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> SnugException.in(file, "the image of \"%s\" is missing: %s", name, written));
    }
}
