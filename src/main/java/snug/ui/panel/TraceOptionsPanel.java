package snug.ui.panel;

import java.util.Objects;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.io.Limits;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Layer;
import snug.project.edit.ShapeEdits;
import snug.project.retrace.Retrace;
import snug.trace.Defaults;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Islands;
import snug.trace.TraceSettings.Snap;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.SliderField;
import snug.ui.kit.SliderField.Range;
import snug.ui.kit.Text;

/** The rest of what decides a trace. */
public final class TraceOptionsPanel extends VBox {
    private static final Range GROW = new Range(-10, 10, Limits.GROW, 1, false);

    private static final Range ALPHA = new Range(0, 254, 254, 0, false);

    private final Editor editor;

    /** How far the drag that is under way has grown the selected shapes. */
    private double grownBy;

    public TraceOptionsPanel(Shell shell, ArtFacts facts, BackgroundPicker background) {
        editor = shell.editor();
        ChoiceField<Fit> fit =
                ChoiceField.of("trace.fit", Fit.class, chosen -> change(settings -> settings.withFit(chosen)));
        NumberField budget = new NumberField(
                        "trace.budget",
                        3,
                        Limits.VERTICES,
                        0,
                        value -> change(settings -> settings.withMaxVertices((int) value)))
                .whenCleared(() -> change(settings -> settings.withMaxVertices(null)));
        budget.setPromptText(Text.of("trace.budget.none"));
        NumberField minArea = new NumberField(
                        "trace.minArea",
                        0,
                        (double) Limits.IMAGE_SIDE * Limits.IMAGE_SIDE,
                        1,
                        value -> change(settings -> settings.withMinArea(value)))
                .whenCleared(() -> change(settings -> settings.withMinArea(null)));
        ChoiceField<Islands> islands = ChoiceField.of(
                "trace.islands", Islands.class, chosen -> change(settings -> settings.withIslands(chosen)));
        NumberField join = new NumberField(
                "trace.join", 0, Limits.GROW, 1, value -> change(settings -> settings.withJoinDistance(value)));
        SliderField grow = TracePanel.slider(
                        editor,
                        "trace.grow",
                        GROW,
                        Message.of("grow or shrink"),
                        (settings, value) -> settings.withGrow(value == null ? 0 : value))
                .inPixels();
        SliderField growSelected = new SliderField(
                        "trace.growSelected",
                        GROW,
                        () -> editor.begin(Message.of("grow or shrink")),
                        (gesture, value) -> {
                            grownBy = value == null ? 0 : value;
                            gesture.layer(layer -> ShapeEdits.grown(layer, editor.selection(), grownBy));
                        })
                .inPixels();
        SliderField alpha = TracePanel.slider(
                editor,
                "trace.alpha",
                ALPHA,
                Message.of("change alpha"),
                (settings, value) ->
                        settings.withAlpha(value == null ? usualAlpha() : Integer.valueOf(value.intValue())));
        CheckBox fillHoles = Controls.checkBox("trace.fillHoles", on -> change(settings -> settings.withFillHoles(on)));
        CheckBox snap = Controls.checkBox(
                "trace.snap", on -> change(settings -> settings.withSnap(on ? Snap.PIXEL : Snap.FREE)));
        getChildren()
                .add(new FormGrid()
                        .wide(alpha)
                        .row("trace.fit", fit)
                        .row("trace.budget", budget)
                        .row("trace.minArea", minArea)
                        .row("trace.islands", islands)
                        .row("trace.join", join)
                        .wide(grow)
                        .wide(growSelected)
                        .wide(fillHoles)
                        .wide(snap)
                        .wide(background));
        Runnable refresh = () -> editor.sprite().ifPresent(sprite -> {
            Layer layer = editor.layer().orElseThrow();
            TraceSettings settings = layer.settings();
            Defaults defaults = facts.defaults(sprite.art());
            alpha.display(
                    Objects.requireNonNullElse(
                            settings.alpha(),
                            facts.current().map(ArtFacts.Facts::automaticAlpha).orElse(127)),
                    Objects.equals(settings.alpha(), usualAlpha()),
                    ALPHA);
            fit.setVisible(!layer.recipe().kind().isFitted());
            budget.setVisible(fit.isVisible());
            fit.display(settings.fit());
            budget.display(settings.maxVertices());
            minArea.display(settings.minArea());
            minArea.setPromptText(Numbers.text(defaults.minArea()));
            islands.display(settings.islands());
            join.display(settings.joinDistance());
            join.setVisible(settings.islands() == Islands.JOIN);
            grow.display(settings.grow(), settings.grow() == 0, GROW);
            if (!editor.inGesture()) {
                int selected = editor.selection().shapes().size();
                Controls.show(
                        growSelected, selected > 0 && (selected < layer.shapes().size() || !Retrace.hasWork(layer)));
                Controls.show(grow, !growSelected.isVisible());
                grownBy = 0;
            }
            growSelected.display(grownBy, true, GROW);
            fillHoles.setSelected(settings.fillHoles());
            snap.setSelected(Objects.requireNonNullElse(settings.snap(), defaults.snap()) == Snap.PIXEL);
        });
        facts.addListener(refresh);
        shell.show(refresh, Change.SHOWN, Change.SELECTION, Change.ACTIVITY);
    }

    private @Nullable Integer usualAlpha() {
        return Layer.of(editor.role()).settings().alpha();
    }

    private void change(UnaryOperator<TraceSettings> change) {
        editor.retraceChosen(Message.of("change tracing"), layer -> layer.withSettings(change.apply(layer.settings())));
    }
}
