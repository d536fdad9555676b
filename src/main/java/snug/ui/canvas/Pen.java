package snug.ui.canvas;

import java.util.List;
import java.util.function.IntPredicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.project.Role;
import snug.ui.kit.OutlineColour;

/** Draws in sprite pixels with widths in screen units, and skips what is out of view. */
public final class Pen {

    public static final Color BLUE = Color.web("#1f7aff");
    public static final Color AMBER = Color.web("#ffb000");
    public static final Color SHADE = Color.web("#000000", 0.6);

    private final GraphicsContext g;
    private final Transform view;
    private final Bounds screen;

    public Pen(GraphicsContext g, Transform view) {
        this.g = g;
        this.view = view;
        screen = screen(g).grown(16);
        g.setLineJoin(StrokeLineJoin.BEVEL);
        g.setLineCap(StrokeLineCap.BUTT);
        g.setFillRule(FillRule.EVEN_ODD);
    }

    public static Color colourOf(Role role) {
        return switch (role) {
            case SOLID, MESH -> OutlineColour.current().get().colour();
            case HURT -> Color.web("#35d07f");
            case HIT -> Color.web("#ff5ce1");
            case SENSOR -> Color.web("#19d7e8");
            case OCCLUDER -> Color.web("#b9a0ff");
        };
    }

    /** The part of the sprite's plane that the canvas shows. */
    public static Bounds visible(GraphicsContext g, Transform view) {
        return screen(g).ring().map(view.inverse()::apply).bounds();
    }

    static void transform(GraphicsContext g, Transform map) {
        g.setTransform(map.xx(), map.yx(), map.xy(), map.yy(), map.dx(), map.dy());
    }

    private static Bounds screen(GraphicsContext g) {
        return new Bounds(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
    }

    Transform view() {
        return view;
    }

    boolean shows(Point onScreen) {
        return screen.contains(onScreen);
    }

    /** Starts a path, to be stroked or filled as often as needed. */
    public Pen begin() {
        g.beginPath();
        return this;
    }

    public Pen path(List<Point> points, boolean closed) {
        return edges(points, closed ? points.size() : points.size() - 1, edge -> true);
    }

    /** Adds some of the first {@code count} edges. Detail finer than a screen unit is left out. */
    Pen edges(List<Point> points, int count, IntPredicate wanted) {
        boolean down = false;
        Point from = points.isEmpty() ? Point.ORIGIN : view.apply(points.get(0));
        for (int i = 0; i < count; i++) {
            Point to = view.apply(points.get((i + 1) % points.size()));
            if (!wanted.test(i) || !crossesScreen(from, to)) {
                down = false;
            } else if (down && i < count - 1 && Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()) < 1.5) {
                continue;
            } else {
                if (!down) {
                    g.moveTo(from.x(), from.y());
                }
                g.lineTo(to.x(), to.y());
                down = true;
            }
            from = to;
        }
        return this;
    }

    /** Adds a whole ring, for filling. */
    public Pen ring(Ring ring) {
        for (int i = 0; i < ring.size(); i++) {
            Point at = view.apply(ring.point(i));
            if (i == 0) {
                g.moveTo(at.x(), at.y());
            } else {
                g.lineTo(at.x(), at.y());
            }
        }
        g.closePath();
        return this;
    }

    public Pen stroke(Color colour, double width, double... dashes) {
        g.setStroke(colour);
        g.setLineWidth(width);
        g.setLineDashes(dashes);
        g.stroke();
        g.setLineDashes();
        return this;
    }

    public Pen fill(Paint paint) {
        g.setFill(paint);
        g.fill();
        return this;
    }

    /** A disc or a square round a screen point. */
    public Pen dot(Point at, double radius, boolean square, Color colour) {
        g.setFill(colour);
        if (square) {
            g.fillRect(Math.rint(at.x()) - radius, Math.rint(at.y()) - radius, 2 * radius, 2 * radius);
        } else {
            g.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
        }
        return this;
    }

    /** Adds a circle round a screen point. */
    public Pen circle(Point at, double radius) {
        g.moveTo(at.x() + radius, at.y());
        g.arc(at.x(), at.y(), radius, radius, 0, 360);
        return this;
    }

    /** Adds a cross through a screen point. */
    public Pen cross(Point at, double reach) {
        g.moveTo(at.x() - reach, at.y());
        g.lineTo(at.x() + reach, at.y());
        g.moveTo(at.x(), at.y() - reach);
        g.lineTo(at.x(), at.y() + reach);
        return this;
    }

    private boolean crossesScreen(Point a, Point b) {
        return Math.max(a.x(), b.x()) >= screen.minX()
                && Math.min(a.x(), b.x()) <= screen.maxX()
                && Math.max(a.y(), b.y()) >= screen.minY()
                && Math.min(a.y(), b.y()) <= screen.maxY();
    }
}
