package snug.format.libgdx;

import static snug.io.JsonText.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snug.collider.Collider;
import snug.collider.Part;
import snug.collider.Placement;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.pieces.PieceRule;
import snug.image.ArtSource;
import snug.io.FileNames;
import snug.io.JsonText;
import snug.io.Message;
import snug.project.ExportOptions;
import snug.project.Shape;
import snug.project.Sprite;

/** A rigid body for each sprite, as BodyEditorLoader reads it. */
public final class LibgdxFormat extends Format {
    private static final int BOX2D_VERTICES = 8;
    /** In image widths. libGDX's Box2D welds vertices 2.5 mm apart, and aborts the JVM when fewer than three are left. */
    private static final double LEAST_WELD = 0.003;
    /** It also aborts on a piece whose area is lost in a float. */
    private static final double LEAST_FLAT = 0.0004;

    public LibgdxFormat() {
        super("libgdx", ".bodies.json", Message.of("libGDX, as Physics Body Editor saves it"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.BOTTOM_LEFT,
                ExportOptions.YAxis.UP,
                BOX2D_VERTICES,
                0,
                EnumSet.of(Feature.CIRCLES, Feature.BAKING));
    }

    @Override
    public List<Output> write(Export export) {
        Path file = export.file();
        List<Object> bodies = export.sprites().parallelStream()
                .flatMap(sprite -> bodies(export, file, export.collider(sprite, placement(sprite, export.bakes()))))
                .toList();
        // The loader needs the member, and the editor takes only null for no image.
        String text = JsonText.of(object("rigidBodies", bodies, "dynamicObjects", List.of()))
                .replace("\"imagePath\": \"\",", "\"imagePath\": null,");
        return List.of(Output.whole(export, file, text));
    }

    static Placement placement(Sprite sprite, boolean bake) {
        Point origin = Placement.origin(sprite, ExportOptions.Origin.BOTTOM_LEFT);
        return Placement.of(sprite, origin, ExportOptions.YAxis.UP, sprite.art().width(), bake);
    }

    /** The loader gives all of a body's fixtures the same settings, so sensors need bodies of their own. */
    private static Stream<Object> bodies(Export export, Path file, Collider collider) {
        String name = collider.sprite().name();
        Map<String, List<Part>> byName = new LinkedHashMap<>();
        byName.put(name, new ArrayList<>());
        for (Part part : collider.parts()) {
            Shape shape = part.shape();
            String own = name;
            if (shape.physics().sensor()) {
                own = name + "#" + (shape.tag().isEmpty() ? "sensor" : shape.tag());
                export.note(Message.of("a sensor is written under a name of its own, \"%s\"", own)
                        .about(name));
            }
            byName.computeIfAbsent(own, unused -> new ArrayList<>()).add(part);
        }
        return byName.entrySet().stream().map(entry -> body(export, file, collider, entry.getKey(), entry.getValue()));
    }

    private static Object body(Export export, Path file, Collider collider, String name, List<Part> parts) {
        List<Object> polygons = new ArrayList<>();
        List<Object> circles = new ArrayList<>();
        List<Object> shapes = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Part.Disc disc) {
                Circle circle = disc.circle();
                Point centre = circle.centre();
                if (!collider.pivot().equals(Point.ORIGIN)) {
                    export.note(Message.of("the standard BodyEditorLoader does not subtract the origin from circles:"
                            + " load them as Snug's manual shows"));
                }
                circles.add(object("cx", centre.x(), "cy", centre.y(), "r", circle.radius()));
                Point rim = centre.plus(new Point(circle.radius(), 0));
                shapes.add(shape("CIRCLE", new Ring(List.of(centre, rim))));
            } else {
                Part.Solid solid = (Part.Solid) part;
                solid.pieces(LibgdxFormat::atOneMetre).forEach(piece -> polygons.add(XyPoints.of(piece)));
                solid.ringsWithoutHoles().forEach(ring -> shapes.add(shape("POLYGON", ring)));
            }
        }
        return object(
                "name", name,
                "imagePath", imagePath(file, collider.sprite()),
                "origin", XyPoints.of(collider.pivot()),
                "polygons", polygons,
                "circles", circles,
                "shapes", shapes);
    }

    /** The game chooses a body's width as it loads it, so even large art must hold at the loader's default of 1 m. */
    private static PieceRule atOneMetre(PieceRule rule) {
        return new PieceRule(
                rule.maxVertices(),
                Math.max(rule.weld(), LEAST_WELD),
                Math.max(rule.flat(), LEAST_FLAT),
                rule.decimals());
    }

    /** A frame has no file of its own: the game finds it in its atlas by name. */
    private static String imagePath(Path file, Sprite sprite) {
        ArtSource source = sprite.art().source();
        if (BodyImages.isNone(source)) {
            return "";
        }
        if (source.frame() == null) {
            return FileNames.relative(FileNames.folderOf(file), source.image());
        }
        return source.frameName().isEmpty() ? sprite.name() : source.frameName();
    }

    private static Object shape(String type, Ring vertices) {
        return object("type", type, "vertices", XyPoints.of(vertices));
    }
}
