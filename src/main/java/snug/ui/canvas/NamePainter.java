package snug.ui.canvas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Scanlines;
import snug.geometry.Transform;
import snug.project.Shape;

/** Writes each named shape's name on it. */
final class NamePainter {
    private static final Font FONT = Font.font(12);
    private static final double LETTER_WIDTH = 7;
    private static final double HEIGHT = 18;

    private NamePainter() {}

    /** A name that would cover an earlier one is left out until the artist zooms in. */
    static void paint(GraphicsContext g, List<Shape> shapes, Transform view) {
        List<Bounds> taken = new ArrayList<>();
        Bounds visible = Pen.visible(g, view);
        g.setFont(FONT);
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        for (Shape shape : shapes) {
            if (shape.name().isEmpty() || shape.hidden() || !shape.bounds().intersects(visible)) {
                continue;
            }
            Point at = view.apply(place(shape)).rounded(0);
            double half = 5
                    + LETTER_WIDTH
                            / 2
                            * shape.name()
                                    .codePoints()
                                    .map(letter -> Character.isIdeographic(letter) ? 2 : 1)
                                    .sum();
            Bounds label = new Bounds(at.x() - half, at.y() - HEIGHT / 2, at.x() + half, at.y() + HEIGHT / 2);
            if (taken.stream().noneMatch(label::intersects)) {
                taken.add(label);
                g.setFill(Pen.SHADE);
                g.fillRoundRect(label.minX(), label.minY(), label.width(), HEIGHT, 8, 8);
                g.setFill(Color.WHITE);
                g.fillText(shape.name(), at.x(), at.y(), label.width());
            }
        }
    }

    /** The middle of the widest stretch at half its height, as the centre of a ring or a crescent lies outside it. */
    private static Point place(Shape shape) {
        Point centre = shape.bounds().centre();
        int row = (int) Math.floor(centre.y());
        double[] ends = Scanlines.crossings(shape.area().map(Polygon::rings).orElse(List.of()), row, row + 1)[0];
        return IntStream.range(0, ends.length / 2)
                .boxed()
                .max(Comparator.comparingDouble(i -> ends[2 * i + 1] - ends[2 * i]))
                .map(i -> new Point((ends[2 * i] + ends[2 * i + 1]) / 2, centre.y()))
                .orElse(centre);
    }
}
