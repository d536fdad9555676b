package snug.format;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import snug.Corpus;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Place;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;
import snug.workflow.open.Inputs;

/** Sprites of every kind that an export must place, and points at which to try their colliders. */
public final class Specimens {
    public static final String HARD_NAME = "a\"b<c>&..\\x";

    private Specimens() {}

    /** A point in sprite pixels, and whether the collider must be there. */
    public record Probe(Point at, boolean solid) {}

    public static Project corpus(Path copies) throws IOException {
        Files.createDirectories(copies);
        for (Path image : Corpus.sprites()) {
            Files.copy(image, copies.resolve(FileNames.nameOf(image)));
        }
        return traced(Inputs.gather(Project.EMPTY, List.of(copies), new Report())
                        .sprites())
                .mapSprites(sprite -> sprite.withPivot(
                        new Point(sprite.art().width() * 0.2, sprite.art().height() * 0.9)));
    }

    /** The badge four times on one page, trimmed, and stored at each quarter turn: turn0 to turn3. */
    public static Project atlas(Path folder, int shift) throws IOException {
        BufferedImage badge =
                ImageIO.read(Exports.drawBadge(folder.resolve("badge.png")).toFile());
        BufferedImage stored = badge.getSubimage(4, 6, 92, 56);
        BufferedImage page = new BufferedImage(420, 120, BufferedImage.TYPE_INT_ARGB);
        Path file = folder.resolve("page.png");
        List<Sprite> frames = new ArrayList<>();
        for (int turns = 0; turns < 4; turns++) {
            Frame frame = new Frame(shift + 100 * turns, shift, 92, 56, 4, 6, 101, 70, turns, List.of());
            page.getGraphics().drawImage(stored, frame.x(), frame.y(), null);
            stored = turnedClockwise(stored);
            frames.add(Sprite.of("turn" + turns, Art.of(ArtSource.of(file).withPlace(new Place.Cut(frame))))
                    .withPivot(new Point(10, 25)));
        }
        ImageIO.write(page, "png", file.toFile());
        return traced(frames);
    }

    /** A sheet of 3 by 2 cells of 32 px, with a margin of 2 and a spacing of 4. Cells 0, 1 and 5 have art. */
    public static Project sheet(Path folder) {
        Path image = TestArt.draw(
                folder.resolve("tiles.png"),
                108,
                72,
                rectangle(2, 18, 32, 16),
                rectangle(38, 2, 10, 32),
                rectangle(38, 24, 32, 10),
                TestArt.ring(90, 54, 16, 7));
        return sliced(image, new Sheet(32, 32, 2, 4));
    }

    public static Project sliced(Path image, Sheet sheet) {
        Sprite whole = Sprite.of(FileNames.withoutExtension(FileNames.nameOf(image)), Art.of(ArtSource.of(image)));
        return traced(Sheets.byGrid(whole, sheet, ArtLibrary.forBatch()));
    }

    /** One sprite, "kit", with a hand-made shape of each kind. Its circle is a sensor tagged hurt. */
    public static Project kit(Path folder) {
        Physics rubber = Physics.DEFAULT
                .withFriction(0.75)
                .withRestitution(0.5)
                .withCategory(4)
                .withMask(6);
        Sprite sprite = Exports.withShapes(
                Sprite.of(
                        "kit",
                        Art.of(ArtSource.of(TestArt.draw(folder.resolve("kit.png"), 120, 80, disc(60, 40, 30))))),
                Exports.polygon(1, 0, 0, 12, 0, 12, 18, 30, 18, 30, 30, 0, 30)
                        .withName("ledge")
                        .withTag("ground")
                        .withPhysics(rubber.withOneWay(true)),
                Shape.drawn(2, new Form.CircleForm(new Circle(new Point(55, 15), 10)))
                        .withTag("hurt")
                        .withPhysics(Physics.DEFAULT.withSensor(true)),
                Shape.drawn(3, new Form.BoxForm(new Box(new Point(95, 20), 36, 14, 30)))
                        .withPhysics(rubber),
                Shape.drawn(4, new Form.CapsuleForm(new Capsule(new Point(15, 65), new Point(50, 50), 9)))
                        .withPhysics(rubber),
                Shape.drawn(
                                5,
                                new Form.ChainForm(Contour.drawn(
                                        Ring.of(70, 70, 90, 60, 110, 70).points())))
                        .withPhysics(rubber));
        return Project.EMPTY.withSprites(List.of(sprite.withPivot(new Point(20, 70))));
    }

    /** Seeded points, none within half a pixel of a collider's edge. */
    public static List<Probe> probes(Sprite sprite) {
        List<Polygon> areas = sprite.collider().validAreas();
        Random random = new Random(7);
        List<Point> points = Stream.generate(() -> new Point(
                        random.nextInt(sprite.art().width()) + 0.513,
                        random.nextInt(sprite.art().height()) + 0.529))
                .limit(300)
                .toList();
        return points.stream()
                .filter(point -> areas.stream()
                        .flatMap(area -> area.rings().stream())
                        .allMatch(ring -> IntStream.range(0, ring.size())
                                .allMatch(i -> ring.edge(i).distanceTo(point) > 0.5)))
                .map(point -> new Probe(point, areas.stream().anyMatch(area -> area.contains(point))))
                .toList();
    }

    /** Those probes that are well inside or well off the art itself must say the same as it does. */
    public static List<Probe> probesOnArt(Sprite sprite) {
        Mask mask = ArtLibrary.forBatch().mask(sprite.art().source(), sprite.collider());
        int reach = 1
                + (int) Math.ceil(ExactOutline.of(mask, sprite.collider().settings())
                        .defaults()
                        .threshold());
        List<Probe> probes = probes(sprite);
        assertThat(probes)
                .as(sprite.name())
                .isNotEmpty()
                .allMatch(probe -> IntStream.range(0, (2 * reach + 1) * (2 * reach + 1))
                        .anyMatch(i -> probe.solid()
                                == mask.solid(
                                        (int) probe.at().x() - reach + i % (2 * reach + 1),
                                        (int) probe.at().y() - reach + i / (2 * reach + 1))));
        return probes;
    }

    /** Where a point of the sprite lies in its image file. */
    public static Point inImage(Sprite sprite, Point point) {
        Frame frame = sprite.art().source().frame();
        return frame == null ? point : frame.onPage(point);
    }

    /** Rings from every list of numbers that the pattern's first group finds. */
    public static List<Ring> rings(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> Ring.of(Pattern.compile("-?[\\d.]+")
                        .matcher(found.group(1))
                        .results()
                        .mapToDouble(number -> Double.parseDouble(number.group()))
                        .toArray()))
                .toList();
    }

    public static void assertCovers(Sprite sprite, List<Ring> rings, UnaryOperator<Point> spriteToFile) {
        assertThat(probesOnArt(sprite))
                .as(sprite.name())
                .allMatch(probe -> probe.solid()
                        == rings.stream().anyMatch(ring -> ring.contains(spriteToFile.apply(probe.at()))));
    }

    /** Changes a file as its user might. The text to replace must be in it. */
    public static String edit(Path file, String pattern, String replacement) throws IOException {
        String before = Files.readString(file);
        String after = before.replaceFirst(pattern, replacement);
        assertThat(after).isNotEqualTo(before);
        Files.writeString(file, after);
        return after;
    }

    private static Project traced(List<Sprite> sprites) {
        return new Tracer(ArtLibrary.forBatch()).once(Project.EMPTY.withSprites(sprites), new Report(), Progress.NONE);
    }

    private static BufferedImage turnedClockwise(BufferedImage image) {
        BufferedImage turned = new BufferedImage(
                /* width= */ image.getHeight(), /* height= */ image.getWidth(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                turned.setRGB(image.getHeight() - 1 - y, x, image.getRGB(x, y));
            }
        }
        return turned;
    }
}
