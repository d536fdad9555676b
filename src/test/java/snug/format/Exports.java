package snug.format;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import snug.Corpus;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.collider.ArtAccess;
import snug.derive.SpriteArt;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.workflow.export.Exporter;

/** Art that is awkward to export, and checks that what was exported lies on it. */
public final class Exports {
    /** In pixels: how near an edge a collider may disagree with the art. */
    private static final int MARGIN = 3;

    private Exports() {}

    /** What an export did. */
    public record Result(List<String> conflicts, List<String> notes, List<String> failures) {
        public Result clean() {
            assertThat(conflicts).isEmpty();
            assertThat(failures).isEmpty();
            return this;
        }
    }

    /** 101 by 70 px: a ring with a dot in it, and an L beside it. Nothing lies outside 4, 6 to 96, 62. */
    public static Path drawBadge(Path file) {
        return TestArt.draw(
                file,
                101,
                70,
                TestArt.ring(32, 34, 28, 18),
                disc(32, 34, 8),
                rectangle(68, 10, 12, 40),
                rectangle(68, 38, 28, 12));
    }

    /** The badge, and a rectangle off the centre of its image, both with their pivots off the centre. */
    public static Project project(Path folder) {
        Path brick = TestArt.draw(folder.resolve("brick.png"), 64, 32, rectangle(4, 2, 16, 10));
        return TestArt.traced(drawBadge(folder.resolve("badge.png")), brick)
                .mapSprites(sprite -> sprite.withPivot(new Point(10, 25)));
    }

    public static Project only(Project project, String name) {
        return project.withSprites(List.of(project.spriteNamed(name).orElseThrow()));
    }

    public static Sprite withShapes(Sprite sprite, Shape... shapes) {
        return sprite.withLayer(Layer.handMade(List.of(shapes)));
    }

    public static Shape polygon(int id, double... coordinates) {
        return Shape.drawn(id, Form.PolygonForm.drawn(new Polygon(Ring.of(coordinates))));
    }

    public static Result write(Project project, String format, Path path) {
        return write(project, ExportTarget.of(format, path), false);
    }

    public static Result write(Project project, ExportTarget target, boolean force) {
        Report report = new Report();
        List<Exporter.Conflict> conflicts =
                new Exporter(ArtLibrary.forBatch(), null, List.of()).write(project, target, file -> force, report);
        return new Result(
                texts(conflicts.stream().map(Exporter.Conflict::reason).toList()),
                texts(report.notes()),
                texts(report.failures()));
    }

    /** The rings, in the image's pixels, cover each solid pixel and no other, away from the art's edges. */
    public static void assertOnArt(Path image, List<Ring> rings) throws IOException {
        assertOnArt(image, point -> rings.stream().anyMatch(ring -> ring.contains(point)));
    }

    public static void assertOnArt(Path image, Predicate<Point> hit) throws IOException {
        BufferedImage art = ImageIO.read(image.toFile());
        List<Point> wrong = new ArrayList<>();
        int inside = 0;
        for (int y = -2 * MARGIN; y < art.getHeight() + 2 * MARGIN; y++) {
            for (int x = -2 * MARGIN; x < art.getWidth() + 2 * MARGIN; x++) {
                Point point = new Point(x + 0.513, y + 0.529);
                if (hit.test(point) != solid(art, x, y) && isAwayFromEdges(art, x, y)) {
                    wrong.add(point);
                }
                inside += solid(art, x, y) && isAwayFromEdges(art, x, y) ? 1 : 0;
            }
        }
        assertThat(inside).as("solid pixels checked in %s", image).isPositive();
        assertThat(wrong.stream().limit(5)).as("points off %s", image).isEmpty();
    }

    /** The area that the art and the collider share, as a share of what either covers. */
    public static double overlap(Path image, Predicate<Point> hit) throws IOException {
        BufferedImage art = ImageIO.read(image.toFile());
        int both = 0;
        int either = 0;
        for (int y = 0; y < art.getHeight(); y++) {
            for (int x = 0; x < art.getWidth(); x++) {
                boolean inCollider = hit.test(new Point(x + 0.5, y + 0.5));
                both += inCollider && solid(art, x, y) ? 1 : 0;
                either += inCollider || solid(art, x, y) ? 1 : 0;
            }
        }
        return (double) both / either;
    }

    /** The share of a sprite's collider that lies on solid pixels. A hollow one need not cover them all. */
    public static double shareOnArt(Sprite sprite) throws IOException {
        BufferedImage art = ImageIO.read(sprite.art().source().image().toFile());
        Predicate<Point> hit = inside(sprite);
        long onArt = IntStream.range(0, art.getHeight())
                .mapToLong(y -> IntStream.range(0, art.getWidth())
                        .filter(x -> solid(art, x, y) && hit.test(new Point(x + 0.5, y + 0.5)))
                        .count())
                .sum();
        return onArt / Mass.of(sprite.collider().validAreas()).area();
    }

    public static Predicate<Point> inside(Sprite sprite) {
        List<Polygon> areas = sprite.collider().validAreas();
        return point -> areas.stream().anyMatch(area -> area.contains(point));
    }

    /** A scratch copy of a folder of the corpus's peers. */
    public static Path copyOfPeer(String name, Path folder) throws IOException {
        Path from = Corpus.path("peers/" + name);
        Path to = folder.resolve(name);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else {
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
        return to;
    }

    /** Puts a script from beside the test's class into the folder. */
    public static void copyScript(Class<?> test, String name, Path folder) throws IOException {
        try (InputStream script = test.getResourceAsStream(name)) {
            Files.copy(script, folder.resolve(name));
        }
    }

    /** Runs a format as an export does, but lets any failure other than a {@link SnugException} through. */
    public static Optional<List<Output>> outputs(Format format, Project project, Path path) {
        ArtAccess art = new SpriteArt(ArtLibrary.forBatch());
        try {
            return Optional.of(format.write(new Export(format, project, ExportOptions.DEFAULT, path, true, art)))
                    .filter(outputs -> !outputs.isEmpty());
        } catch (SnugException refused) {
            return Optional.empty();
        }
    }

    private static boolean isAwayFromEdges(BufferedImage art, int x, int y) {
        for (int dy = -MARGIN; dy <= MARGIN; dy++) {
            for (int dx = -MARGIN; dx <= MARGIN; dx++) {
                if (solid(art, x + dx, y + dy) != solid(art, x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean solid(BufferedImage art, int x, int y) {
        return x >= 0 && y >= 0 && x < art.getWidth() && y < art.getHeight() && art.getRGB(x, y) >>> 24 > 127;
    }

    private static List<String> texts(List<Message> messages) {
        return messages.stream().map(Message::toString).toList();
    }
}
