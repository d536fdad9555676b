package snug.workflow.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Images;
import snug.io.batch.Report;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.project.VertexId;
import snug.project.edit.Selections;
import snug.project.edit.VertexEdits;

/** Real sprites with three drags each, under each kind of change to their art. {@code -Dsnug.seed} tries others. */
class ArtSweepTest {
    private static final long SEED = Long.getLong("snug.seed", 1);
    /** Larger sprites would take most of the time, in writing their images. */
    private static final int MOST_PIXELS = 300_000;

    private enum Kind {
        PAD,
        WHOLE_RESIZE,
        RESIZE,
        CROP_LEFT,
        CROP_TOP,
        CROP_RIGHT,
        CROP_BOTTOM,
        CROP_ALL_ROUND,
        REDRAW,
        REDRAW_AND_PAD,
        RESIZE_AND_PAD
    }

    /** {@code spoilt} tells the old places at which the art is no longer what it was. */
    private record Change(BufferedImage image, Transform move, Predicate<Point> spoilt) {}

    /** {@code touched} is whether a pixel changed at a hand-made edge, which is a fair reason for a flag. */
    private record Outcome(Kind kind, boolean touched, boolean flagged) {}

    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<String> misplaced = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void handEditsFollowOrAreFlagged() throws IOException {
        sweep(1, sprite -> sprite);
        assertThat(count(Kind.WHOLE_RESIZE, Outcome::flagged)).isZero();
        for (Kind kind : Kind.values()) {
            long spared = count(kind, outcome -> !outcome.touched());
            assertThat(count(kind, outcome -> !outcome.touched() && outcome.flagged()))
                    .as("flagged by %s, of %d whose edits it spared", kind, spared)
                    .isLessThanOrEqualTo(spared / 7);
        }
        List<Outcome> spared = outcomes.stream()
                .filter(outcome ->
                        !outcome.touched() && outcome.kind() != Kind.PAD && outcome.kind() != Kind.WHOLE_RESIZE)
                .toList();
        assertThat(spared).filteredOn(Outcome::flagged).hasSizeLessThanOrEqualTo(spared.size() / 20);
    }

    @Test
    void soTheyDoInAProjectThatKeptNoMasks() throws IOException {
        sweep(4, TestArt::withoutMask);
        assertThat(count(Kind.WHOLE_RESIZE, Outcome::flagged))
                .isLessThanOrEqualTo(count(Kind.WHOLE_RESIZE, any -> true) / 10);
    }

    private void sweep(int every, UnaryOperator<Sprite> stored) throws IOException {
        List<Path> files = Corpus.sprites();
        for (int i = Math.floorMod(SEED, every); i < files.size(); i += every) {
            Path file = files.get(i);
            Images.Size size = Images.size(file);
            int width = size.width();
            int height = size.height();
            if (width * height > MOST_PIXELS) {
                continue;
            }
            Random random = new Random(new Random(SEED).nextLong() + i);
            Sprite sprite = stored.apply(dragged(TestArt.traced(file).sprites().get(0), random));
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(0, 0, width, height, Images.read(file).argb(0, 0, width, height), 0, width);
            for (Kind kind : Kind.values()) {
                Change change = change(kind, image, sprite, random);
                outcomes.add(new Outcome(kind, touches(change, image, sprite), follow(sprite, kind, change)));
            }
        }
        for (Kind kind : Kind.values()) {
            System.out.printf(
                    "%s flagged %d of %d with spared edits, and %d of %d with touched ones%n",
                    kind,
                    count(kind, outcome -> !outcome.touched() && outcome.flagged()),
                    count(kind, outcome -> !outcome.touched()),
                    count(kind, outcome -> outcome.touched() && outcome.flagged()),
                    count(kind, Outcome::touched));
        }
        assertThat(misplaced).isEmpty();
        assertThat(outcomes).isNotEmpty();
        assertThat(count(Kind.PAD, Outcome::flagged)).isZero();
    }

    private long count(Kind kind, Predicate<Outcome> which) {
        return outcomes.stream()
                .filter(outcome -> outcome.kind() == kind)
                .filter(which)
                .count();
    }

    /** Whether any shape is flagged. The pins of the others must be where the change took the art. */
    private boolean follow(Sprite sprite, Kind kind, Change change) throws IOException {
        Path file =
                Files.createDirectories(folder.resolve(sprite.name() + kind)).resolve("art.png");
        ImageIO.write(change.image(), "png", file.toFile());
        Project before =
                Project.EMPTY.withSprites(List.of(sprite.withArt(sprite.art().withSource(ArtSource.of(file)))));
        Report report = new Report();
        Sprite after = Survey.followAll(before, ArtLibrary.forEditing(), report)
                .sprites()
                .get(0);
        assertThat(report.failures()).isEmpty();
        double scale = change.move().scale();
        double slack = (scale == 1 ? 0.5 : Math.max(1, scale))
                + 0.005 * Math.max(after.art().width(), after.art().height());
        for (Shape was : sprite.shapes().stream().filter(Shape::hasPins).toList()) {
            Shape is = after.collider().shape(was.id()).orElseThrow();
            for (Point pin : is.flagged() ? List.<Point>of() : pins(was)) {
                double off = pins(is).stream()
                        .mapToDouble(change.move().apply(pin)::distanceTo)
                        .min()
                        .orElseThrow();
                if (off > slack || change.spoilt().test(pin)) {
                    misplaced.add("%s, %s: %s is %.1f px off".formatted(sprite.name(), kind, pin, off));
                }
            }
        }

        return after.shapes().stream().anyMatch(Shape::flagged);
    }

    /** Within the length of a drag, and a pixel. A resize changes no part more than another. */
    private static boolean touches(Change change, BufferedImage old, Sprite sprite) {
        List<Segment> edges = sprite.shapes().stream()
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> IntStream.range(0, contour.size())
                        .filter(i -> contour.vertex(i).handMade())
                        .mapToObj(contour.ring()::edge))
                .toList();
        return change.move().scale() == 1
                && IntStream.range(0, old.getWidth() * old.getHeight())
                        .mapToObj(i -> new Point(i % old.getWidth() + 0.5, Math.floorDiv(i, old.getWidth()) + 0.5))
                        .filter(at -> shows(old, at)
                                != shows(change.image(), change.move().apply(at)))
                        .anyMatch(at -> edges.stream().anyMatch(edge -> edge.distanceTo(at) <= dragLength(sprite) + 1));
    }

    private static boolean shows(BufferedImage image, Point at) {
        return new Bounds(0, 0, image.getWidth(), image.getHeight()).contains(at)
                && image.getRGB((int) at.x(), (int) at.y()) >>> 24 != 0;
    }

    private static double dragLength(Sprite sprite) {
        return Math.max(1, Math.max(sprite.art().width(), sprite.art().height()) / 50.0);
    }

    private static List<Point> pins(Shape shape) {
        return shape.contours().stream()
                .flatMap(contour -> contour.vertices().stream())
                .filter(Vertex::pinned)
                .map(Vertex::at)
                .toList();
    }

    private static Sprite dragged(Sprite sprite, Random random) {
        Layer layer = sprite.collider();
        List<VertexId> vertices = List.copyOf(Selections.all(layer));

        for (int drags = 0, tries = 0; drags < 3 && tries < 100; tries++) {
            Point offset = Transform.rotation(random.nextDouble(360)).apply(new Point(dragLength(sprite), 0));
            Layer edited =
                    VertexEdits.moved(layer, Set.of(vertices.get(random.nextInt(vertices.size()))), offset::plus);
            if (edited.validAreas().size() == edited.shapes().size()) {
                layer = edited;
                drags++;
            }
        }
        return sprite.withLayer(layer);
    }

    private static Change change(Kind kind, BufferedImage image, Sprite sprite, Random random) {
        int width = image.getWidth();
        int height = image.getHeight();
        Change same = new Change(image, Transform.IDENTITY, at -> false);
        return switch (kind) {
            case PAD -> padded(same, random);
            case WHOLE_RESIZE -> resized(same, 2 + random.nextInt(width * height > 30_000 ? 1 : 3), random);
            case RESIZE ->
                resized(same, random.nextBoolean() ? random.nextDouble(0.5, 0.9) : random.nextDouble(1.1, 1.9), random);
            case CROP_LEFT -> framed(same, -width / 10, 0, 0, 0);
            case CROP_TOP -> framed(same, 0, -height / 10, 0, 0);
            case CROP_RIGHT -> framed(same, 0, 0, -width / 10, 0);
            case CROP_BOTTOM -> framed(same, 0, 0, 0, -height / 10);
            case CROP_ALL_ROUND ->
                framed(
                        same,
                        -random.nextInt(width / 10 + 1),
                        -random.nextInt(height / 10 + 1),
                        -random.nextInt(width / 10 + 1),
                        -random.nextInt(height / 10 + 1));
            case REDRAW -> redrawn(image, sprite, random);
            case REDRAW_AND_PAD -> padded(redrawn(image, sprite, random), random);
            case RESIZE_AND_PAD -> padded(resized(same, random.nextDouble(0.7, 1.6), random), random);
        };
    }

    private static Change padded(Change from, Random random) {
        return framed(from, random.nextInt(20), random.nextInt(20), 1 + random.nextInt(20), random.nextInt(20));
    }

    /** With so much added at each side. */
    private static Change framed(Change from, int left, int top, int right, int bottom) {
        BufferedImage old = from.image();
        BufferedImage image = drawn(
                old,
                old.getWidth() + left + right,
                old.getHeight() + top + bottom,
                AffineTransform.getTranslateInstance(left, top),
                false);
        Bounds whole = new Bounds(0, 0, old.getWidth(), old.getHeight());
        Bounds kept = new Bounds(-left, -top, old.getWidth() + right, old.getHeight() + bottom).grown(1);
        return new Change(
                image,
                from.move().then(Transform.translation(new Point(left, top))),
                from.spoilt()
                        .or(at -> whole.contains(from.move().apply(at))
                                && !kept.contains(from.move().apply(at))
                                && visibleCount(image) < visibleCount(old)));
    }

    private static long visibleCount(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(argb -> argb >>> 24 != 0)
                .count();
    }

    private static Change resized(Change from, double scale, Random random) {
        BufferedImage old = from.image();
        int width = (int) Math.round(scale * old.getWidth());
        int height = (int) Math.round(scale * old.getHeight());
        Transform move = Transform.scaling((double) width / old.getWidth(), (double) height / old.getHeight());
        return new Change(
                drawn(old, width, height, AffineTransform.getScaleInstance(move.xx(), move.yy()), random.nextBoolean()),
                move,
                from.spoilt());
    }

    /** A disc is painted on, or rubbed out, at some vertex of the outline. */
    private static Change redrawn(BufferedImage old, Sprite sprite, Random random) {
        List<Point> outline = sprite.shapes().stream()
                .flatMap(shape -> shape.contours().get(0).points().stream())
                .toList();
        Point centre = outline.get(random.nextInt(outline.size()));
        double radius = Math.max(3, Math.max(old.getWidth(), old.getHeight()) * random.nextDouble(0.06, 0.12));
        BufferedImage image = drawn(old, old.getWidth(), old.getHeight(), new AffineTransform(), false);
        Graphics2D graphics = image.createGraphics();
        boolean painted = random.nextBoolean();
        graphics.setComposite(painted ? AlphaComposite.Src : AlphaComposite.Clear);
        graphics.setColor(Color.RED);
        graphics.fill(TestArt.disc(centre.x(), centre.y(), radius));
        graphics.dispose();
        long changed = Math.abs(visibleCount(image) - visibleCount(old));
        // A disc that lands mostly on its like, or off the canvas, changes too little to misplace anything.
        return new Change(
                image, Transform.IDENTITY, at -> changed > 0.8 * radius * radius && at.distanceTo(centre) < radius / 2);
    }

    private static BufferedImage drawn(BufferedImage old, int width, int height, AffineTransform move, boolean smooth) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                smooth
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.drawImage(old, move, null);
        graphics.dispose();
        return image;
    }
}
