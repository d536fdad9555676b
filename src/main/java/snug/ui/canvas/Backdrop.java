package snug.ui.canvas;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.Stroke;
import snug.ui.kit.Theme;

/** What lies under and on the art: the checkerboard, the pixel grid and the brush's strokes. */
final class Backdrop {
    private static final int SQUARE = 8;
    private static final double GRID_ZOOM = 8;

    private record Look(Color desk, Color frame, ImagePattern checks) {}

    private final Look dark = look("#14181f", "#566070", "#3a3f47", "#2e333a");
    private final Look light = look("#dfe3e8", "#9aa4b0", "#cdd2d8", "#bcc2ca");

    void paintBoard(GraphicsContext g, Bounds art, Transform view) {
        Look look = Theme.current().get() == Theme.DARK ? dark : light;

        g.setFill(look.desk());
        g.fillRect(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
        new Pen(g, view).begin().ring(art.ring()).fill(look.checks()).stroke(look.frame(), 1);
    }

    /** Only once pixels are large enough to tell apart. */
    static void paintGrid(GraphicsContext g, Bounds art, Transform view) {
        double pixel = Math.min(
                view.applyToOffset(new Point(1, 0)).length(),
                view.applyToOffset(new Point(0, 1)).length());
        if (pixel < GRID_ZOOM) {
            return;
        }
        Bounds seen = Pen.visible(g, view);
        Pen pen = new Pen(g, view).begin();
        for (int x = (int) Math.max(1, seen.minX()); x < Math.min(art.maxX(), seen.maxX()); x++) {
            pen.path(List.of(new Point(x, 0), new Point(x, art.maxY())), false);
        }
        for (int y = (int) Math.max(1, seen.minY()); y < Math.min(art.maxY(), seen.maxY()); y++) {
            pen.path(List.of(new Point(0, y), new Point(art.maxX(), y)), false);
        }
        pen.stroke(Color.gray(0.5, Math.min(0.3, pixel / 60)), 1);
    }

    static void paintStrokes(GraphicsContext g, List<Stroke> strokes, Transform view, double opacity) {
        g.save();
        Pen.transform(g, view);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineJoin(StrokeLineJoin.ROUND);
        for (Stroke stroke : strokes) {
            g.setStroke(Color.web(stroke.solid() ? "#2ecc71" : "#a45cff", opacity));
            g.setLineWidth(2 * stroke.radius());
            g.beginPath();
            stroke.path().stream().limit(1).forEach(first -> g.moveTo(first.x(), first.y()));
            stroke.path().forEach(point -> g.lineTo(point.x(), point.y()));
            g.stroke();
        }
        g.restore();
    }

    private static Look look(String desk, String frame, String even, String odd) {
        WritableImage checks = new WritableImage(2 * SQUARE, 2 * SQUARE);
        for (int y = 0; y < 2 * SQUARE; y++) {
            for (int x = 0; x < 2 * SQUARE; x++) {
                checks.getPixelWriter().setColor(x, y, Color.web((x < SQUARE) == (y < SQUARE) ? even : odd));
            }
        }
        return new Look(
                Color.web(desk), Color.web(frame), new ImagePattern(checks, 0, 0, 2 * SQUARE, 2 * SQUARE, false));
    }
}
