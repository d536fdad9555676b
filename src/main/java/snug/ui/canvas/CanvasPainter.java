package snug.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.tool.Toolbox;
import snug.geometry.Transform;
import snug.geometry.valid.Fault;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.edit.Selections;
import snug.ui.kit.Theme;

/** Paints the canvas in two layers, so that a drag repaints the shapes and not the art. */
final class CanvasPainter {
    /** All that the lower layer depends on. */
    private record Backing(Art art, Transform view, double width, double height, Theme theme) {}

    private final Editor editor;
    private final Toolbox toolbox;
    private final ArtPainter art;
    private final Canvas back = new Canvas();
    private final Canvas front = new Canvas();
    private final Backdrop backdrop = new Backdrop();
    private final List<Overlay> overlays = new ArrayList<>();
    private final List<Overlay> labels = new ArrayList<>();
    private @Nullable Overlay artView;
    private @Nullable Backing backing;

    CanvasPainter(Editor editor, Toolbox toolbox, Runnable repaint) {
        this.editor = editor;
        this.toolbox = toolbox;
        art = new ArtPainter(editor.library(), () -> {
            forgetArt();
            repaint.run();
        });
    }

    List<Canvas> layers() {
        return List.of(back, front);
    }

    ArtPainter art() {
        return art;
    }

    void addOverlay(Overlay overlay) {
        overlays.add(overlay);
    }

    void addLabel(Overlay label) {
        labels.add(label);
    }

    void setArtView(@Nullable Overlay view) {
        artView = view;
        forgetArt();
    }

    /** Has the art painted again, which also looks at its file. */
    void forgetArt() {
        backing = null;
    }

    void clear() {
        layers().forEach(CanvasPainter::cleared);
        forgetArt();
    }

    /** A sprite that is not {@code editable} shows no vertices, selection or tool. */
    void paint(Sprite sprite, Transform view, Map<Integer, List<Fault>> faults, boolean editable) {
        Backing now = new Backing(
                sprite.art(),
                view,
                back.getWidth(),
                back.getHeight(),
                Theme.current().get());
        if (artView != null || !now.equals(backing)) {
            backing = now;
            paintArt(cleared(back), sprite, view);
        }
        GraphicsContext g = cleared(front);
        Layer layer = sprite.editable(editor.layer().map(Layer::id).orElse(Role.SOLID.layer()));
        Backdrop.paintStrokes(g, layer.brush(), view, toolbox.holds(Toolbox.Kind.BRUSH) ? 0.45 : 0.15);
        overlays.forEach(overlay -> paint(overlay, g, sprite, view));
        Selection selection = editable ? editor.selection() : Selection.NONE;
        g.save();
        ShapePainter painter = new ShapePainter(new Pen(g, view));
        sprite.layers().stream()
                .filter(other -> !editor.meshView()
                        && other.role() != Role.MESH
                        && !other.id().equals(layer.id()))
                .forEach(other -> painter.outlines(other, Selection.NONE));
        painter.outlines(layer, selection);
        NamePainter.paint(g, editor.meshView() ? layer.shapes() : sprite.shapes(), view);
        if (editable) {
            faults.values().forEach(found -> found.forEach(fault -> painter.fault(fault.at())));
            if (toolbox.inHand().showsVertices()) {
                painter.vertices(Selections.editable(layer), selection.vertices());
            }
            toolbox.inHand().marks(view).forEach(painter::mark);
        }
        g.restore();
        labels.forEach(label -> paint(label, g, sprite, view));
    }

    private void paintArt(GraphicsContext g, Sprite sprite, Transform view) {
        backdrop.paintBoard(g, sprite.art().bounds(), view);
        if (artView != null) {
            paint(artView, g, sprite, view);
        } else {
            art.paint(g, sprite.art().source(), view);
        }
        Backdrop.paintGrid(g, sprite.art().bounds(), view);
    }

    private static void paint(Overlay overlay, GraphicsContext g, Sprite sprite, Transform view) {
        g.save();
        overlay.paint(g, sprite, view);
        g.restore();
    }

    /** Clearing all of a canvas also drops the drawing that has not been shown yet. */
    private static GraphicsContext cleared(Canvas canvas) {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        return g;
    }
}
