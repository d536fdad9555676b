package snug;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.image.Fingerprint;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

/** Draws sprites for tests. */
public final class TestArt {
    private TestArt() {}

    /** Writes a PNG in which the shapes are opaque and the rest is clear. */
    public static Path draw(Path file, int width, int height, Shape... shapes) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(200, 80, 40));
        Arrays.stream(shapes).forEach(graphics::fill);
        graphics.dispose();
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }

    public static Shape rectangle(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    public static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public static Shape ring(double x, double y, double outer, double inner) {
        Area ring = new Area(disc(x, y, outer));
        ring.subtract(new Area(disc(x, y, inner)));
        return ring;
    }

    /** A project of these inputs, traced as the window would. */
    public static Project traced(Path... inputs) {
        Report report = new Report();
        Project found = Inputs.gather(Project.EMPTY, List.of(inputs), report);
        Project traced = new Tracer(ArtLibrary.forEditing()).all(found, found.spriteIds(), report, Progress.NONE);
        assertThat(report.failures()).isEmpty();
        return traced;
    }

    /** As a project in format 1 has it. */
    public static Sprite withoutMask(Sprite sprite) {
        Fingerprint print = sprite.art().fingerprint();
        return sprite.withArt(sprite.art().withFingerprint(new Fingerprint(print.hash(), print.visible(), null, null)));
    }
}
