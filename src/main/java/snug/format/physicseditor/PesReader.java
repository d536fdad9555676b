package snug.format.physicseditor;

import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
import snug.io.Numbers;
import snug.io.SnugException;
import snug.project.Art;
import snug.project.Body;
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
    public boolean readsAtlases() {
        return false;
    }

    @Override
    public Optional<Contents> read(Path file) {
        PesStream in = new PesStream(file);
        if (!in.tag().equals("PYED")) {
            return Optional.empty();
        }
        try {
            int version = in.integer();
            in.require(version == 4 || version == 5);
            Physics defaults = defaults(in.text());
            in.text();
            in.settings();
            int bodies = in.count();
            Limits.requireFrameCount(file, bodies);
            List<Message> notes = new ArrayList<>();
            List<Sprite> sprites = new ArrayList<>();
            while (sprites.size() < bodies) {
                sprites.add(body(file, in, defaults, notes));
            }
            if (sprites.isEmpty()) {
                throw SnugException.in(file, "holds no sprites");
            }
            return Optional.of(new Contents(sprites, List.of(), notes, List.of()));
        } catch (BufferUnderflowException e) {
            throw new SnugException(in.damaged().reason(), e);
        }
    }

    /** The file holds only what the artist changed. The rest comes from the exporter that it was made for. */
    private static Physics defaults(String exporter) {
        return Physics.DEFAULT
                .withDensity(exporter.startsWith("love2d") ? 1 : 2)
                .withFriction(0);
    }

    private static Sprite body(Path file, PesStream in, Physics defaults, List<Message> notes) {
        in.expect("BODY", 5);
        Settings body = new Settings(in.settings());
        String name =
                body.take(String.class, "name").filter(text -> !text.isBlank()).orElse("body");
        Art art = art(file, name, body, notes);
        Transform flip = Transform.scaling(1, -1).then(Transform.translation(new Point(0, art.height())));
        Set<String> leftOut = new TreeSet<>();
        ImportedShapes shapes = new ImportedShapes(file, flip);
        for (int left = in.count(); left > 0; left--) {
            addFixture(in, shapes, defaults, leftOut);
        }
        boolean fixed = body.take(Boolean.class, "isStatic").orElse(false);
        boolean dynamic = body.take(Boolean.class, "dynamic", "is_dynamic").orElse(!fixed);
        Point pivot = body.take(Point.class, "anchorPointAbs")
                .map(shapes::inSprite)
                .orElse(art.bounds().centre());
        notes.addAll(shapes.notes(name));
        leftOut.addAll(body.untaken());
        if (!leftOut.isEmpty()) {
            notes.add(Message.of(
                            "Snug has no place for these settings, so set them in the game: %s",
                            String.join(", ", leftOut))
                    .about(name));
        }
        return Sprite.of(name, art)
                .withPivot(pivot)
                .withBody(dynamic ? Body.DYNAMIC : Body.STATIC)
                .withCollider(shapes.layer().withPhysics(defaults));
    }

    private static Art art(Path file, String name, Settings body, List<Message> notes) {
        String written = body.take(String.class, "currentImageName")
                .filter(text -> !text.isEmpty())
                .orElse(name + ".png");
        Optional<Path> image = ImageFinder.named(file, written);
        Optional<Point> size = body.take(Point.class, "size").filter(stored -> stored.x() >= 1 && stored.y() >= 1);
        if (image.isEmpty()) {
            notes.add(Message.of("its image \"%s\" is missing", written).about(file));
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
        image.flatMap(found -> mismatch(art)).ifPresent(notes::add);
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

    private static void addFixture(PesStream in, ImportedShapes shapes, Physics defaults, Set<String> leftOut) {
        in.expect("FIXT", 4);
        char kind = in.letter();
        Settings fixture = new Settings(in.settings());
        String tag = fixture.take(String.class, "id", "label").orElse("");
        Physics physics = physics(fixture, defaults);
        leftOut.addAll(fixture.untaken());
        UnaryOperator<Shape> settings = shape -> shape.withTag(tag).withPhysics(physics);
        if (kind == 'C') {
            in.expect("CIRC", 1);
            shapes.circle(new Circle(in.point(), in.coordinate()), settings);
        } else {
            in.require(kind == 'P');
            in.expect("POLY", 1);
            shapes.polygon(in.ring(), settings);
        }
    }

    /** Each exporter has its own words for the same settings. */
    private static Physics physics(Settings fixture, Physics defaults) {
        return new Physics(
                fixture.take(Boolean.class, "isSensor", "is_sensor", "sensor").orElse(false),
                false,
                fixture.amount(defaults.density(), "density"),
                fixture.amount(defaults.friction(), "friction"),
                fixture.amount(defaults.restitution(), "restitution", "bounce", "elasticity"),
                fixture.take(Integer.class, "filter_categoryBits", "category_mask")
                        .orElse(defaults.category()),
                fixture.take(Integer.class, "filter_maskBits", "collision_mask").orElse(defaults.mask()));
    }

    private record Settings(Map<String, Object> values) {
        /** These only repeat what others say. */
        private static final Set<String> REDUNDANT = Set.of("type", "imageFileNames", "anchorPointRel");

        /** Removes and returns the first of the keys that holds a value of this type. */
        <T> Optional<T> take(Class<T> type, String... keys) {
            return Stream.of(keys)
                    .filter(key -> type.isInstance(values.get(key)))
                    .findFirst()
                    .map(values::remove)
                    .map(type::cast);
        }

        List<String> untaken() {
            return values.keySet().stream()
                    .filter(key -> !REDUNDANT.contains(key))
                    .toList();
        }

        double amount(double absent, String... keys) {
            return take(Number.class, keys)
                    .map(number -> Numbers.rounded(number.doubleValue(), 6))
                    .filter(amount -> amount >= 0 && amount <= Limits.COORDINATE)
                    .orElse(absent);
        }
    }
}
