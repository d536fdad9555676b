package snug.format.physicseditor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import snug.format.ImportedShapes;
import snug.format.SpriteReader;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.ImageFinder;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;

/** Opens the projects of PhysicsEditor. Its points count from the image's bottom-left, with y up. */
public final class PesReader implements SpriteReader {
    @Override
    public List<String> endings() {
        return List.of(".pes");
    }

    @Override
    public Optional<Contents> read(Path file) {
        PesStream in = new PesStream(file);
        if (!in.tag().equals("PYED")) {
            return Optional.empty();
        }
        in.version(4, 5);
        PesExporter exporter = PesExporter.named(in.text());
        String exporterTitle = in.text();
        in.settings();
        int bodies = in.count();
        Limits.requireFrameCount(file, bodies);
        if (bodies == 0) {
            throw SnugException.in(file, "holds no sprites");
        }
        Report report = new Report();
        if (!exporter.isKnown()) {
            report.note(Message.of(
                            "Snug does not know the defaults of the exporter \"%s\", so it takes those of Box2D's: density 2, no friction and no restitution",
                            exporterTitle)
                    .about(file));
        }
        ImageFinder images = new ImageFinder(file, report::note);
        List<Sprite> sprites = new ArrayList<>();
        try {
            while (sprites.size() < bodies) {
                sprites.add(body(file, in, exporter, images, report));
            }
        } catch (SnugException e) {
            if (sprites.isEmpty()) {
                throw e;
            }
            // Nothing says where the next body starts, but those before it are whole.
            report.fail(Message.of(
                    "%s; only the first %d of its %d sprites were read", e.reason(), sprites.size(), bodies));
        }
        Contents contents = new Contents(sprites, List.of(), report);
        return Optional.of(exporter.format()
                .map(format -> contents.exportedTo(
                        format.name(), file.resolveSibling(FileNames.stemOf(file) + format.ending())))
                .orElse(contents));
    }

    private static Sprite body(Path file, PesStream in, PesExporter exporter, ImageFinder images, Report report) {
        in.expect("BODY", 4, 5);
        Settings body = exporter.ofBody(in.settings());
        String name =
                body.take(String.class, "name").filter(text -> !text.isBlank()).orElse("body");
        Art art = art(file, images, name, body, report);
        Transform flip = Transform.scaling(1, -1).then(Transform.translation(new Point(0, art.height())));
        Physics shared = Meanings.shared(body);
        Set<String> leftOut = new TreeSet<>();
        ImportedShapes shapes = new ImportedShapes(file, flip);
        for (int left = in.count(); left > 0; left--) {
            leftOut.addAll(addFixture(in, shapes, exporter, shared));
        }
        Point pivot = body.take(Point.class, "anchorPointAbs")
                .map(shapes::inSprite)
                .orElse(art.bounds().centre());
        Sprite sprite = Sprite.of(name, art)
                .withPivot(pivot)
                .withBody(Meanings.body(body, name))
                .withLayer(shapes.layer().withPhysics(Meanings.physics(exporter.ofFixture(Map.of()), shared)));
        shapes.notes(name).forEach(report::note);
        leftOut.addAll(body.untaken());
        if (!leftOut.isEmpty()) {
            report.note(Message.of(
                            "Snug has no place for these settings, so set them in the game: %s",
                            String.join(", ", leftOut))
                    .about(name));
        }
        return sprite;
    }

    private static Art art(Path file, ImageFinder images, String name, Settings body, Report report) {
        String written = body.take(String.class, "currentImageName", "imageFileName")
                .filter(text -> !text.isEmpty())
                .orElse(name + ".png");
        Optional<Path> image = images.find(written);
        Optional<Point> size = body.take(Point.class, "size").filter(stored -> stored.x() >= 1 && stored.y() >= 1);
        if (image.isEmpty()) {
            report.note(Message.of("its image \"%s\" is missing", written).about(file));
        } else if (size.isEmpty()) {
            return Art.of(ArtSource.of(image.get()));
        }
        Point sides = size.orElse(new Point(1, 1));
        Limits.requireImageSize(file, (long) sides.x(), (long) sides.y());
        Art art = new Art(
                ArtSource.of(image.orElseGet(() -> FileNames.resolve(file, written.replace('\\', '/')))),
                (int) sides.x(),
                (int) sides.y(),
                null);
        image.flatMap(unused -> mismatch(art)).ifPresent(report::note);
        return art;
    }

    private static Optional<Message> mismatch(Art art) {
        try {
            Art now = Art.of(art.source());
            return now.equals(art)
                    ? Optional.empty()
                    : Optional.of(Message.of(
                                    "is %d x %d px, but its shapes were drawn on %d x %d px",
                                    now.width(), now.height(), art.width(), art.height())
                            .about(art.source().image()));
        } catch (SnugException e) {
            return Optional.of(e.reason());
        }
    }

    /** Returns the keys of the settings that it had no place for. */
    private static List<String> addFixture(PesStream in, ImportedShapes shapes, PesExporter exporter, Physics shared) {
        in.expect("FIXT", 4, 4);
        char kind = in.letter();
        Settings fixture = exporter.ofFixture(in.settings());
        String tag = Meanings.tag(fixture);
        Physics physics = Meanings.physics(fixture, shared);
        UnaryOperator<Shape> settings = shape -> shape.withTag(tag).withPhysics(physics);
        if (kind == 'C') {
            in.expect("CIRC", 1, 1);
            shapes.circle(new Circle(in.point(), in.coordinate()), settings);
        } else {
            in.require(kind == 'P');
            in.expect("POLY", 1, 1);
            shapes.polygon(in.ring(), settings);
        }
        return fixture.untaken();
    }
}
