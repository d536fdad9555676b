package snug.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Recipe;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.retrace.Retrace;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.SliderField;
import snug.ui.kit.SliderField.Range;
import snug.ui.kit.Text;

/** What most artists ever need: the shape, how closely it follows the art, and what it leaves out. */
public final class TracePanel extends VBox {
    private static final int PIECES_ON_SLIDER = 8;

    private final Editor editor;
    private final ArtFacts facts;
    private final SliderField threshold;
    private final SliderField pieces;
    private final SliderField thinner;
    private final Label remarks = Controls.describe(new Label(), "trace.remarks");

    public TracePanel(Shell shell, ArtFacts facts, Thumbnails thumbnails, SpriteCanvas canvas) {
        this.editor = shell.editor();
        this.facts = facts;
        // A vertex budget would overrule the threshold, so moving this ends it.
        threshold = slider(
                        editor,
                        "trace.threshold",
                        thresholdRange(0),
                        Message.of("change threshold"),
                        (settings, value) -> settings.withThreshold(value).withMaxVertices(null))
                .inPixels()
                .withEnds("trace.tight", "trace.loose");
        pieces = new SliderField(
                "trace.pieces",
                piecesRange(ShapeKind.PIECES),
                () -> editor.begin(Message.of("change pieces")),
                (gesture, value) -> gesture.retraceChosen(layer -> layer.withRecipe(
                        layer.recipe().withMaxPieces(value == null ? Recipe.DEFAULT.maxPieces() : value.intValue()))));
        thinner = slider(
                        editor,
                        "trace.thinner",
                        thinnerRange(0),
                        Message.of("leave out thin parts"),
                        (settings, value) -> settings.withIgnoreThinner(value == null ? 0 : value))
                .inPixels();
        // It keeps its room while it is empty, so that no control below it moves under the hand.
        remarks.getStyleClass().add("hint");
        remarks.setWrapText(true);
        remarks.accessibleTextProperty().bind(remarks.textProperty());
        remarks.getTooltip().textProperty().bind(remarks.textProperty());
        remarks.visibleProperty().bind(remarks.textProperty().isNotEmpty());
        getChildren().addAll(new RecipePictures(shell, thumbnails), threshold, pieces, thinner, remarks);
        getStyleClass().add("trace-panel");
        canvas.addOverlay(new ThinParts(editor, canvas::repaint));
        facts.addListener(this::refresh);
        shell.show(this::refresh, Change.SHOWN, Change.ACTIVITY);
    }

    /** A slider that changes a trace setting of every chosen sprite. */
    static SliderField slider(
            Editor editor,
            String key,
            Range range,
            Message label,
            BiFunction<TraceSettings, @Nullable Double, TraceSettings> change) {
        return new SliderField(
                key,
                range,
                () -> editor.begin(label),
                (gesture, value) ->
                        gesture.retraceChosen(layer -> layer.withSettings(change.apply(layer.settings(), value))));
    }

    private static Range thresholdRange(int side) {
        return new Range(0, side <= 64 ? 6 : side <= 512 ? 20 : 50, Limits.IMAGE_SIDE, 2, true);
    }

    private static Range piecesRange(ShapeKind kind) {
        return new Range(1, Math.min(PIECES_ON_SLIDER, kind.mostPieces()), kind.mostPieces(), 0, false);
    }

    private static Range thinnerRange(int side) {
        return new Range(0, Math.max(8, Math.min(Limits.GROW, side / 3)), Limits.GROW, 0, side > 64);
    }

    private void refresh() {
        Layer layer = editor.layer().orElseGet(() -> Layer.of(Role.SOLID));
        Recipe recipe = layer.recipe();
        int mostPieces = recipe.kind().mostPieces();
        Controls.show(
                threshold,
                recipe.kind() == ShapeKind.OUTLINE || layer.shapes().stream().anyMatch(Shape::traced));
        Controls.show(pieces, mostPieces > 1);
        Controls.show(thinner, layer.tracing());
        editor.sprite().map(Sprite::art).ifPresent(art -> {
            TraceSettings settings = layer.settings();
            int side = Math.max(art.width(), art.height());
            threshold.display(
                    Objects.requireNonNullElse(
                            settings.threshold(), facts.defaults(art).threshold()),
                    settings.threshold() == null,
                    thresholdRange(side));
            if (mostPieces > 1) {
                pieces.display(
                        Math.min(mostPieces, recipe.maxPieces()),
                        recipe.maxPieces() == Recipe.DEFAULT.maxPieces(),
                        piecesRange(recipe.kind()));
            }
            thinner.display(settings.ignoreThinner(), settings.ignoreThinner() == 0, thinnerRange(side));
            remarks.setText(remarks(layer));
        });
    }

    private String remarks(Layer layer) {
        List<String> lines = new ArrayList<>();
        editor.traceNotes().forEach(note -> lines.add(Text.sentence(note)));
        if (editor.chosenSprites().size() > 1) {
            lines.add(Text.of("trace.many", editor.chosenSprites().size()));
        }
        if (layer.tracing() && !Retrace.hasWork(layer)) {
            lines.add(Text.of("trace.nothingFree"));
        } else if (layer.settings().maxVertices() != null && threshold.isVisible()) {
            lines.add(Text.of("trace.budgetRules", layer.settings().maxVertices()));
        }
        if (!layer.setAside().isEmpty()) {
            lines.add(Text.of(
                    "trace.setAside",
                    Text.choice(
                            "recipe",
                            layer.setAside().get(layer.setAside().size() - 1).kind())));
        }
        return String.join("\n", lines);
    }
}
