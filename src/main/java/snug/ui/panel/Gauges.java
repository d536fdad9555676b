package snug.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import snug.derive.Measures;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Accuracy;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.trace.outline.Deviation;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.Latest;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** Measures the collider on the canvas off the UI thread, and draws on request its pieces, its errors and its previous outline. */
public final class Gauges {
    private static final Color MISSED = Color.web("#ff2fd0", 0.75);
    private static final Color EXCESS = Color.web("#19c8ff", 0.55);
    private static final double GOLDEN_ANGLE = 137.5;
    private static final double MARK_RADIUS = 11;

    private record Input(Project project, Sprite sprite, boolean withAccuracy) {}

    private record Reading(Input input, Measures measures) {}

    private final Editor editor;
    private final BooleanProperty pieces;
    private final BooleanProperty errors;
    private final BooleanProperty comparing = new SimpleBooleanProperty();
    private final ReadOnlyObjectProperty<Map<Id, Sprite>> previous;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Latest<Input, Measures> measuring;
    private @Nullable Reading reading;

    /** {@code previous} holds sprites as they were before their art last changed. */
    public Gauges(Shell shell, SpriteCanvas canvas, ReadOnlyObjectProperty<Map<Id, Sprite>> previous) {
        this.editor = shell.editor();
        this.previous = previous;
        pieces = shell.remembered("view.pieces", false);
        errors = shell.remembered("view.errors", false);
        measuring = new Latest<>(
                input -> Measures.of(input.project(), input.sprite(), editor.library(), input.withAccuracy()),
                (input, measures) -> {
                    reading = measures.map(found -> new Reading(input, found)).orElse(null);
                    listeners.forEach(Runnable::run);
                    if (pieces.get() || errors.get()) {
                        canvas.repaint();
                    }
                });
        List.of(pieces, errors, comparing)
                .forEach(flag -> flag.addListener((source, before, now) -> {
                    measure();
                    canvas.repaint();
                }));
        canvas.addOverlay(this::paint);
        editor.on(this::measure, Change.PROJECT, Change.CHOICE, Change.ACTIVITY);
    }

    /** The latest measures of the sprite on the canvas. They may lag a drag. */
    public Optional<Measures> current() {
        return editor.sprite().flatMap(this::of);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public Action piecesAction() {
        return Action.toggle("view.pieces", pieces)
                .icon(MaterialDesignP.PUZZLE_OUTLINE)
                .shortcut("Shortcut+K");
    }

    public Action errorsAction() {
        return Action.toggle("view.errors", errors).icon(MaterialDesignT.TARGET).shortcut("Shortcut+E");
    }

    public Action compareAction() {
        return Action.toggle("view.compare", comparing)
                .enabledWhen(() -> !previous.get().isEmpty());
    }

    private Optional<Measures> of(Sprite sprite) {
        return Optional.ofNullable(reading)
                .filter(found -> found.input().sprite().id().equals(sprite.id()))
                .map(Reading::measures);
    }

    private void measure() {
        Project project = editor.project();
        // Measuring a huge shape on each move of a drag would take a core from the drag itself.
        editor.sprite()
                .filter(sprite -> !editor.inGesture() || sprite.collider().vertexCount() < 1500)
                .ifPresent(sprite -> measuring.request(new Input(project, sprite, errors.get())));
    }

    private void paint(GraphicsContext graphics, Sprite sprite, Transform toScreen) {
        if (editor.meshView()) {
            return;
        }
        graphics.save();
        of(sprite).ifPresent(measures -> {
            if (pieces.get()) {
                paintPieces(graphics, measures.pieces(), toScreen);
            }
            if (errors.get() && measures.accuracy() != null) {
                paintErrors(graphics, measures.accuracy(), toScreen);
                Optional.ofNullable(measures.deviation()).ifPresent(worst -> paintWorst(graphics, worst, toScreen));
            }
        });
        Sprite before = previous.get().get(sprite.id());
        if (comparing.get() && before != null) {
            outline(
                    graphics,
                    before.shapes().stream()
                            .flatMap(shape -> shape.area().stream())
                            .flatMap(area -> area.rings().stream())
                            .toList(),
                    toScreen);
            strokeTwice(graphics, Color.LIME);
        }
        graphics.restore();
    }

    private static void paintPieces(GraphicsContext graphics, List<Ring> pieces, Transform toScreen) {
        graphics.setLineWidth(1);
        graphics.setStroke(Color.web("#101418", 0.8));
        for (int i = 0; i < pieces.size(); i++) {
            outline(graphics, List.of(pieces.get(i)), toScreen);
            graphics.setFill(Color.hsb(i * GOLDEN_ANGLE % 360, 0.55, 1, 0.55));
            graphics.fill();
            graphics.stroke();
        }
    }

    private static void paintErrors(GraphicsContext graphics, Accuracy accuracy, Transform toScreen) {
        graphics.setFillRule(FillRule.EVEN_ODD);
        outline(
                graphics,
                accuracy.missedArt().stream()
                        .flatMap(area -> area.rings().stream())
                        .toList(),
                toScreen);
        graphics.setFill(MISSED);
        graphics.fill();
        outline(
                graphics,
                accuracy.coveredSpace().stream()
                        .flatMap(area -> area.rings().stream())
                        .toList(),
                toScreen);
        graphics.setFill(EXCESS);
        graphics.fill();
    }

    private static void paintWorst(GraphicsContext graphics, Deviation worst, Transform toScreen) {
        Point at = toScreen.apply(worst.from());
        graphics.beginPath();
        graphics.arc(at.x(), at.y(), MARK_RADIUS, MARK_RADIUS, 0, 360);
        strokeTwice(graphics, Color.WHITE);
        String label = Text.of("view.errors.worst", Numbers.text(Numbers.rounded(worst.distance(), 2)));
        graphics.setStroke(Color.BLACK);
        graphics.setLineWidth(3);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.strokeText(label, at.x() + MARK_RADIUS + 4, at.y() - MARK_RADIUS);
        graphics.setFill(Color.WHITE);
        graphics.fillText(label, at.x() + MARK_RADIUS + 4, at.y() - MARK_RADIUS);
    }

    /** A dark rim keeps a line readable on any art. */
    private static void strokeTwice(GraphicsContext graphics, Color colour) {
        graphics.setStroke(Color.BLACK);
        graphics.setLineWidth(3.5);
        graphics.stroke();
        graphics.setStroke(colour);
        graphics.setLineWidth(1.5);
        graphics.stroke();
    }

    private static void outline(GraphicsContext graphics, List<Ring> rings, Transform toScreen) {
        graphics.beginPath();
        for (Ring ring : rings) {
            Point start = toScreen.apply(ring.point(-1));
            graphics.moveTo(start.x(), start.y());
            ring.points().stream().map(toScreen::apply).forEach(point -> graphics.lineTo(point.x(), point.y()));
            graphics.closePath();
        }
    }
}
