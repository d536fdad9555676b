package snug.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import snug.derive.Tracer;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Id;
import snug.project.Project;
import snug.project.Role;
import snug.project.Sprite;
import snug.trace.outline.Speck;
import snug.ui.canvas.Pen;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Latest;
import snug.ui.kit.Text;

/** Counts the islands that are too small to trace, rings them on the canvas, and offers to keep them. */
final class DroppedIslands extends HBox {
    private static final double RING_MARGIN = 7;
    /** Noisy art has more than a canvas can draw while it is panned. */
    private static final int MOST_RINGS = 300;

    private record Subject(Project project, Sprite sprite) {}

    private final Editor editor;
    private final SpriteCanvas canvas;
    private final Label count = Controls.describe(new Label(), "specks");
    private List<Speck> specks = List.of();
    private @Nullable Id owner;

    DroppedIslands(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
        ButtonBase keep = new Action("specks.keep", this::keep).button();
        keep.getStyleClass().add(Styles.SMALL);
        keep.setFocusTraversable(false);
        count.accessibleTextProperty().bind(count.textProperty());
        getChildren().addAll(count, keep);
        setAlignment(Pos.CENTER);
        Controls.show(this, false);
        Tracer tracer = new Tracer(editor.library());
        Latest<Subject, List<Speck>> search =
                new Latest<>(subject -> tracer.specks(subject.project(), subject.sprite()), (subject, found) -> {
                    owner = subject.sprite().id();
                    specks = found.orElse(List.of());
                    refresh();
                    canvas.repaint();
                });
        editor.on(
                () -> {
                    if (!editor.inGesture()) {
                        editor.sprite().ifPresent(sprite -> search.request(new Subject(editor.project(), sprite)));
                    }
                    refresh();
                },
                Change.SHOWN,
                Change.ACTIVITY);
        canvas.sceneProperty().addListener((source, before, now) -> refresh());
        canvas.addOverlay(this::paint);
    }

    private void refresh() {
        count.setText(Text.count("specks.count", specks.size()));
        Controls.show(
                this,
                !specks.isEmpty()
                        && canvas.getScene() != null
                        && editor.role() == Role.SOLID
                        && editor.sprite()
                                .filter(sprite -> sprite.id().equals(owner))
                                .isPresent());
    }

    private void keep() {
        double least = (double) Speck.leastArea(specks);
        editor.retrace(
                Message.of("keep small islands"),
                layer -> layer.withSettings(layer.settings().withMinArea(least)));
    }

    private void paint(GraphicsContext graphics, Sprite sprite, Transform toScreen) {
        if (!isVisible()) {
            return;
        }
        Bounds inView = Pen.visible(graphics, toScreen);
        Pen pen = new Pen(graphics, toScreen).begin();
        specks.stream()
                .map(Speck::bounds)
                .filter(inView::intersects)
                .limit(MOST_RINGS)
                .forEach(bounds -> {
                    Bounds onScreen = bounds.ring().map(toScreen::apply).bounds();
                    pen.circle(onScreen.centre(), Math.hypot(onScreen.width(), onScreen.height()) / 2 + RING_MARGIN);
                });
        pen.stroke(Pen.SHADE, 3).stroke(Color.WHITE, 1.25, 3, 3);
    }
}
