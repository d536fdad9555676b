package snug.ui.panel;

import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import snug.derive.Tracer;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.canvas.Overlay;
import snug.ui.canvas.Pen;
import snug.ui.kit.Latest;

/** Shades what "Ignore thinner than" leaves out of the sprite on the canvas. */
final class ThinParts implements Overlay {
    /** Noisy art has more than a canvas can draw while it is panned. */
    private static final int MOST_PARTS = 2000;

    private record Asked(Project project, Sprite sprite, Layer layer) {}

    private final Editor editor;
    private List<Polygon> parts = List.of();
    private @Nullable Id owner;

    ThinParts(Editor editor, Runnable repaint) {
        this.editor = editor;
        Tracer tracer = new Tracer(editor.library());
        Latest<Asked, List<Polygon>> search = new Latest<>(
                asked -> tracer.thinParts(asked.project(), asked.sprite(), asked.layer()), (asked, found) -> {
                    owner = asked.sprite().id();
                    parts = found.orElse(List.of());
                    repaint.run();
                });
        editor.on(
                () -> thinned()
                        .ifPresent(layer -> search.request(
                                new Asked(editor.project(), editor.sprite().orElseThrow(), layer))),
                Change.SHOWN);
    }

    @Override
    public void paint(GraphicsContext graphics, Sprite sprite, Transform toScreen) {
        if (sprite.id().equals(owner) && thinned().isPresent()) {
            Bounds inView = Pen.visible(graphics, toScreen);
            Pen pen = new Pen(graphics, toScreen).begin();
            parts.stream()
                    .filter(part -> inView.intersects(part.outline().bounds()))
                    .limit(MOST_PARTS)
                    .flatMap(part -> part.rings().stream())
                    .forEach(pen::ring);
            pen.fill(Pen.SHADE).stroke(Pen.SHADE, 3).stroke(Color.WHITE, 1.25, 3, 3);
        }
    }

    private Optional<Layer> thinned() {
        return editor.layer()
                .filter(layer -> layer.tracing() && layer.settings().ignoreThinner() > 0);
    }
}
