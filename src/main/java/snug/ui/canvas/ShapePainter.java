package snug.ui.canvas;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;
import snug.editor.tool.Mark;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.VertexId;
import snug.project.edit.Selections;

/** Paints outlines, vertices and a tool's marks. Each colour has a dark or white rim, so that it reads on any art. */
final class ShapePainter {
    /** Vertices closer on the screen than this would hide the outline, so only some are drawn. */
    private static final double VERTEX_GAP = 7;

    /** Beyond this many in view, the gap widens in step. */
    private static final int MOST_VERTICES = 300;

    private static final Color LOCKED = Color.web("#c98a8f");

    private final Pen pen;

    ShapePainter(Pen pen) {
        this.pen = pen;
    }

    void outlines(Layer layer, Selection selection) {
        layer.shapes().stream()
                .filter(shape -> !shape.hidden())
                .forEach(shape -> outline(
                        shape, Pen.colourOf(layer.role()), selection.shapes().contains(shape.id())));
    }

    private void outline(Shape shape, Color usual, boolean selected) {
        double tolerance = 0.1 / pen.view().scale();
        if (selected) {
            pen.begin();
            shape.form().area(tolerance).ifPresent(area -> area.rings().forEach(pen::ring));
            pen.fill(Pen.BLUE.deriveColor(0, 1, 1, 0.22));
        }
        Color colour = shape.flagged() ? Pen.AMBER : shape.locked() ? LOCKED : usual;
        pen.begin();
        if (shape.contours().isEmpty()) {
            shape.form()
                    .area(tolerance)
                    .ifPresent(area -> pen.path(area.outline().points(), true));
        }
        shape.contours()
                .forEach(contour -> pen.edges(contour.points(), Selections.edgeCount(shape, contour), i -> true));
        pen.stroke(Pen.SHADE, 3.5).stroke(colour, 2);
        if (shape.traced() && shape.hasPins()) {
            pen.begin();
            for (Contour contour : shape.contours()) {
                pen.edges(
                        contour.points(), contour.size(), i -> contour.vertex(i).handMade());
            }
            pen.stroke(colour, 4).stroke(Color.WHITE, 1.2);
        }
    }

    void vertices(List<Shape> shapes, Set<VertexId> selected) {
        long inView = shapes.stream()
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> contour.vertices().stream())
                .filter(vertex -> pen.shows(pen.view().apply(vertex.at())))
                .count();
        double gap = VERTEX_GAP * Math.max(1, Math.min(4, (double) inView / MOST_VERTICES));
        for (boolean chosen : selected.isEmpty() ? List.of(false) : List.of(false, true)) {
            for (Shape shape : shapes) {
                for (int contour = 0; contour < shape.contours().size(); contour++) {
                    vertices(shape, contour, selected, chosen, gap);
                }
            }
        }
    }

    private void vertices(Shape shape, int contour, Set<VertexId> selected, boolean chosen, double gap) {
        List<Vertex> vertices = shape.contours().get(contour).vertices();
        BitSet indices = new BitSet();
        selected.stream()
                .filter(id -> chosen && id.shape() == shape.id() && id.contour() == contour)
                .forEach(id -> indices.set(id.index()));
        Point last = null;
        for (int i = 0; i < vertices.size(); i++) {
            Point at = pen.view().apply(vertices.get(i).at());
            if (pen.shows(at) && (last == null || last.distanceTo(at) >= gap) && (!chosen || indices.get(i))) {
                vertex(at, vertices.get(i).pinned(), chosen);
                last = at;
            }
        }
    }

    private void vertex(Point at, boolean pinned, boolean selected) {
        if (selected) {
            pen.dot(at, 6, pinned, Color.WHITE).dot(at, 5, pinned, Pen.BLUE).dot(at, 3, pinned, Color.WHITE);
        } else {
            pen.dot(at, pinned ? 5 : 4.7, pinned, Color.WHITE).dot(at, pinned ? 4 : 3.6, pinned, Pen.BLUE);
        }
    }

    void fault(Point inSprite) {
        pen.begin()
                .circle(pen.view().apply(inSprite), 11)
                .fill(Pen.AMBER.deriveColor(0, 1, 1, 0.3))
                .stroke(Pen.SHADE, 4.5)
                .stroke(Pen.AMBER, 2.5);
    }

    void mark(Mark mark) {
        if (mark instanceof Mark.Handle handle) {
            handle(handle);
        } else if (mark instanceof Mark.Line line) {
            pen.begin().path(line.points(), line.closed());
            switch (line.style()) {
                case EDGE -> pen.stroke(Color.WHITE, 4).stroke(Pen.colourOf(Role.SOLID), 2);
                case GUIDE -> pen.stroke(Color.gray(1, 0.7), 2.5).stroke(Pen.BLUE, 1.2);
                case MARQUEE ->
                    pen.begin()
                            .ring(new Ring(line.points()))
                            .fill(Pen.BLUE.deriveColor(0, 1, 1, 0.15))
                            .stroke(Pen.BLUE, 1);
            }
        }
    }

    private void handle(Mark.Handle handle) {
        Point at = pen.view().apply(handle.at());
        if (handle.hot()) {
            pen.begin().circle(at, 10).fill(Pen.BLUE.deriveColor(0, 1, 1, 0.3)).stroke(Color.WHITE, 1.2);
        }
        switch (handle.kind()) {
            case VERTEX -> vertex(at, true, false);
            case HALO -> {}
            case NEW_VERTEX ->
                pen.dot(at, 5, false, Pen.BLUE).begin().cross(at, 3).stroke(Color.WHITE, 1.5);
            case SCALE -> pen.dot(at, 4, true, Pen.BLUE).dot(at, 3, true, Color.WHITE);
            case ROTATE -> pen.dot(at, 5.5, false, Pen.BLUE).dot(at, 4.2, false, Color.WHITE);
            case PIVOT ->
                pen.begin().circle(at, 5).cross(at, 9).stroke(Pen.SHADE, 3).stroke(Color.WHITE, 1.2);
        }
    }
}
