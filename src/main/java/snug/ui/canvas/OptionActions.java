package snug.ui.canvas;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import snug.editor.tool.ToolOptions;
import snug.editor.tool.Toolbox;
import snug.ui.kit.Action;

/** Snapping and mirroring, as check items. */
final class OptionActions {
    private final Toolbox toolbox;

    OptionActions(Toolbox toolbox) {
        this.toolbox = toolbox;
    }

    List<Action> snapping() {
        return List.of(
                grid("snap.pixels", ToolOptions.Grid.PIXELS),
                grid("snap.half-pixels", ToolOptions.Grid.HALF_PIXELS),
                option(
                        "snap.vertices",
                        ToolOptions::snapsToVertices,
                        on -> toolbox.set(options -> options.withSnapsToVertices(on))));
    }

    List<Action> mirroring() {
        return List.of(
                symmetry("mirror.left-right", ToolOptions.Symmetry.LEFT_RIGHT).shortcut("M"),
                symmetry("mirror.top-bottom", ToolOptions.Symmetry.TOP_BOTTOM).shortcut("Shift+M"));
    }

    private Action grid(String key, ToolOptions.Grid grid) {
        return option(
                key,
                options -> options.grid() == grid,
                on -> toolbox.set(options -> options.withGrid(on ? grid : ToolOptions.Grid.OFF)));
    }

    private Action symmetry(String key, ToolOptions.Symmetry symmetry) {
        return option(
                key,
                options -> options.symmetry() == symmetry,
                on -> toolbox.mirrorEdits(on ? symmetry : ToolOptions.Symmetry.OFF));
    }

    private Action option(String key, Predicate<ToolOptions> isOn, Consumer<Boolean> turn) {
        Action action = new Action(key, () -> turn.accept(!isOn.test(toolbox.options())))
                .selectedWhen(() -> isOn.test(toolbox.options()));
        toolbox.addListener(action::refresh);
        return action;
    }
}
