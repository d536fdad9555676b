package snug.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation.Status;
import javafx.animation.KeyFrame;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;
import snug.editor.Change;
import snug.editor.Document;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.image.Pixels;
import snug.io.Numbers;
import snug.project.Project;
import snug.project.Role;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.Tasks;
import snug.ui.kit.Text;

/** The pixel under the cursor, what is under way, and the collider's figures. */
public final class StatusLine extends StatusBar {
    private final Editor editor;
    private final Document document;
    private final Tasks tasks;
    private final SpriteCanvas canvas;
    private final ArtFacts facts;
    private final Gauges gauges;
    private final Label pixel = Controls.describe(new Label(), "status.pixel");
    private final Rectangle swatch = new Rectangle(12, 12);
    private final Label figures = Controls.describe(new Label(), "status.figures");
    private final Label zoom = Controls.describe(new Label(), "status.zoom");
    private final ButtonBase cancel = new Action("answer.cancel", this::cancel).button();
    private final PauseTransition announcing = new PauseTransition(Duration.seconds(8));
    private final Timeline ticker = new Timeline(new KeyFrame(Duration.millis(120), event -> showProgress()));
    private String announcement = "";
    private int mostUntraced;

    public StatusLine(Shell shell, SpriteCanvas canvas, ArtFacts facts, Gauges gauges) {
        this.editor = shell.editor();
        this.document = shell.document();
        this.tasks = shell.tasks();
        this.canvas = canvas;
        this.facts = facts;
        this.gauges = gauges;
        setId("status");
        setText("");
        pixel.setMinWidth(230);
        cancel.setId("status-cancel");
        cancel.getStyleClass().add(Styles.SMALL);
        Controls.show(cancel, false);
        List.of(pixel, figures, zoom).forEach(label -> {
            label.setMaxHeight(Double.MAX_VALUE);
            label.accessibleTextProperty().bind(label.textProperty());
        });
        getLeftItems().add(pixel);
        getRightItems().addAll(cancel, new DroppedIslands(editor, canvas), figures, zoom);
        zoom.textProperty().bind(canvas.zoom().map(factor -> Math.round(100 * factor.doubleValue()) + "%"));
        zoom.visibleProperty().bind(canvas.sceneProperty().isNotNull());
        zoom.managedProperty().bind(zoom.visibleProperty());
        ticker.setCycleCount(Timeline.INDEFINITE);
        announcing.setOnFinished(event -> announce(""));
        tasks.newest().addListener((source, before, now) -> ticker.play());
        canvas.cursor().addListener((source, before, now) -> showPixel());
        facts.addListener(this::showPixel);
        gauges.addListener(this::showFigures);
        shell.show(
                () -> {
                    showFigures();
                    if (editor.untraced() > 0 && ticker.getStatus() != Status.RUNNING) {
                        ticker.play();
                    }
                },
                Change.SHOWN,
                Change.ACTIVITY,
                Change.VIEW);
    }

    /** Shows a line for a few seconds. */
    public void announce(String line) {
        announcement = line;
        setText(line);
        if (!line.isEmpty()) {
            announcing.playFromStart();
        }
    }

    private void showPixel() {
        Point at = canvas.cursor().get();
        Pixels pixels = facts.current().map(ArtFacts.Facts::pixels).orElse(null);
        if (at == null
                || pixels == null
                || at.x() < 0
                || at.y() < 0
                || at.x() >= pixels.width()
                || at.y() >= pixels.height()) {
            pixel.setText("");
            pixel.setGraphic(null);
            return;
        }
        int argb = pixels.argb((int) at.x(), (int) at.y());
        int red = (argb >> 16) & 0xFF;
        int green = (argb >> 8) & 0xFF;
        int blue = argb & 0xFF;
        swatch.setFill(Color.rgb(red, green, blue, (argb >>> 24) / 255.0));
        swatch.setStroke(Color.GRAY);
        pixel.setGraphic(swatch);
        pixel.setText(Text.of("status.pixel.value", (int) at.x(), (int) at.y(), red, green, blue, argb >>> 24));
    }

    private void showFigures() {
        List<String> parts = new ArrayList<>();
        editor.layer().ifPresent(layer -> {
            parts.add(Text.count("status.vertices", layer.vertexCount()));
            int simple = (int) layer.shapes().stream()
                    .filter(shape -> shape.contours().isEmpty())
                    .count();
            if (simple > 0) {
                parts.add(Text.count("status.simple", simple));
            }
        });
        gauges.current().filter(measures -> editor.role() == Role.SOLID).ifPresent(measures -> {
            parts.add(Text.count("status.pieces", measures.pieces().size()));
            Optional.ofNullable(measures.deviation())
                    .ifPresent(worst ->
                            parts.add(Text.of("status.within", Numbers.text(Numbers.rounded(worst.distance(), 2)))));
        });
        if (editor.layer()
                .filter(layer -> layer.vertexCount() == 0 && !layer.shapes().isEmpty())
                .isPresent()) {
            parts.removeAll(List.of(Text.count("status.vertices", 0), Text.count("status.pieces", 0)));
        }
        figures.setText(String.join(" · ", parts));
    }

    private void showProgress() {
        Tasks.Task task = tasks.newest().get();
        int untraced = editor.untraced();
        mostUntraced = untraced == 0 ? 0 : Math.max(mostUntraced, untraced);
        Controls.show(
                cancel,
                task != null
                        ? task.cancellable()
                        : mostUntraced > 1
                                && (editor.undoLabel().isPresent()
                                        || document.origin().isEmpty()));
        if (task != null) {
            setText(task.label());
            setProgress(task.share());
        } else if (untraced > 0) {
            setText(mostUntraced > 1 ? Text.of("status.tracing.many", untraced) : Text.of("status.tracing"));
            setProgress(mostUntraced > 1 ? 1.001 - (double) untraced / mostUntraced : 0);
        } else {
            setText(announcement);
            setProgress(0);
            ticker.stop();
        }
    }

    /** Tracing many sprites is the tail of an edit or of opening them, so cancelling it takes that back. */
    private void cancel() {
        Tasks.Task task = tasks.newest().get();
        if (task != null) {
            task.cancel();
        } else if (editor.untraced() > 0 && editor.undoLabel().isPresent()) {
            editor.undo();
        } else if (editor.untraced() > 0 && !document.hasWorkToLose()) {
            document.open(Project.EMPTY, null);
        }
    }
}
