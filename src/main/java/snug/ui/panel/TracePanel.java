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
import snug.project.Art;
import snug.project.Layer;
import snug.project.retrace.Retrace;
import snug.trace.TraceSettings;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.SliderField;
import snug.ui.kit.SliderField.Range;
import snug.ui.kit.Text;

/** The two sliders that most artists ever need. */
public final class TracePanel extends VBox {
    private static final Range ALPHA = new Range(0, 254, 254, 0, false);

    private final Editor editor;
    private final ArtFacts facts;
    private final SliderField threshold;
    private final SliderField alpha;
    private final Label remarks = Controls.hint();

    public TracePanel(Shell shell, ArtFacts facts) {
        this.editor = shell.editor();
        this.facts = facts;
        // A vertex budget would overrule the threshold, so moving this ends it.
        threshold = slider(
                editor,
                "trace.threshold",
                thresholdRange(0),
                Message.of("change threshold"),
                (settings, value) -> settings.withThreshold(value).withMaxVertices(null));
        alpha = slider(
                editor,
                "trace.alpha",
                ALPHA,
                Message.of("change alpha"),
                (settings, value) ->
                        settings.withAlpha(value == null ? usualAlpha() : Integer.valueOf(value.intValue())));
        remarks.setId("trace-remarks");
        getChildren().addAll(threshold, alpha, remarks);
        getStyleClass().add("trace-panel");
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

    private @Nullable Integer usualAlpha() {
        return Layer.of(editor.role()).settings().alpha();
    }

    private static Range thresholdRange(int side) {
        return new Range(0, side <= 64 ? 6 : side <= 512 ? 20 : 50, Limits.IMAGE_SIDE, 2, true);
    }

    private void refresh() {
        editor.sprite().ifPresent(sprite -> {
            Layer layer = editor.layer().orElseThrow();
            TraceSettings settings = layer.settings();
            Art art = sprite.art();
            threshold.display(
                    Objects.requireNonNullElse(
                            settings.threshold(), facts.defaults(art).threshold()),
                    settings.threshold() == null,
                    thresholdRange(Math.max(art.width(), art.height())));
            alpha.display(
                    Objects.requireNonNullElse(
                            settings.alpha(),
                            facts.current().map(ArtFacts.Facts::automaticAlpha).orElse(127)),
                    Objects.equals(settings.alpha(), usualAlpha()),
                    ALPHA);
            remarks.setText(remarks(layer));
        });
    }

    private String remarks(Layer layer) {
        List<String> lines = new ArrayList<>();
        if (editor.chosenSprites().size() > 1) {
            lines.add(Text.of("trace.many", editor.chosenSprites().size()));
        }
        if (!Retrace.hasWork(layer)) {
            lines.add(Text.of("trace.nothingFree"));
        } else if (layer.settings().maxVertices() != null) {
            lines.add(Text.of("trace.budgetRules", layer.settings().maxVertices()));
        }
        editor.traceNotes().forEach(note -> lines.add(Text.sentence(note)));
        return String.join("\n", lines);
    }
}
