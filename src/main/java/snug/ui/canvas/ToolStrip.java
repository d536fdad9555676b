package snug.ui.canvas;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import snug.editor.Editor;
import snug.editor.tool.ToolOptions;
import snug.editor.tool.Toolbox;
import snug.ui.kit.Action;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.NumberField;
import snug.ui.kit.Text;

/** The options of the tool in hand, floating at the top of the canvas. */
final class ToolStrip extends HBox {
    private final Editor editor;
    private final Toolbox toolbox;
    private final Runnable giveFocusBack;
    private final ChoiceField<ToolOptions.Drawing> drawing;
    private final ChoiceField<Boolean> brushMode;
    private final NumberField brushSize;
    private final Label brushLabel = new Label(Text.of("tool.brush.size"));
    private final MenuButton snap = new MenuButton();
    private final MenuButton mirror = new MenuButton();
    private final ButtonBase offer;

    ToolStrip(Editor editor, Toolbox toolbox, Runnable giveFocusBack) {
        this.editor = editor;
        this.toolbox = toolbox;
        this.giveFocusBack = giveFocusBack;
        OptionActions actions = new OptionActions(toolbox);
        drawing = ChoiceField.of(
                "tool.drawing", ToolOptions.Drawing.class, choice -> set(options -> options.withDrawing(choice)));
        brushMode = new ChoiceField<>(
                "tool.brush.mode",
                List.of(false, true),
                adds -> Text.of(adds ? "tool.brush.add" : "tool.brush.leave-out"),
                adds -> set(options -> options.withBrushAdds(adds)));
        brushSize = new NumberField(
                "tool.brush.size", 1, 2000, 0, size -> toolbox.set(options -> options.withBrushSize(size)));
        Controls.describe(snap, "tool.snap").getItems().setAll(Controls.menuItems(List.of(actions.snapping())));
        Controls.describe(mirror, "tool.mirror").getItems().setAll(Controls.menuItems(List.of(actions.mirroring())));
        for (MenuButton menu : List.of(snap, mirror)) {
            // The window's own menus carry the shortcuts.
            menu.getItems().forEach(item -> item.setAccelerator(null));
            menu.setOnHidden(event -> giveFocusBack.run());
            menu.getStyleClass().add(Styles.FLAT);
        }
        offer = new Action("mirror.offer", () -> {
                    toolbox.offer().ifPresent(toolbox::mirrorEdits);
                    giveFocusBack.run();
                })
                .icon(MaterialDesignF.FLIP_HORIZONTAL)
                .button();
        offer.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        HBox group = new HBox(drawing, brushMode, brushLabel, brushSize, snap, mirror, offer);
        group.getChildren().forEach(control -> control.getStyleClass().add(Styles.SMALL));
        group.getStyleClass().add("floating");
        group.setCursor(Cursor.DEFAULT);
        getChildren().add(group);
        getStyleClass().add("tool-strip");
        setPickOnBounds(false);
    }

    void refresh() {
        ToolOptions options = toolbox.options();
        boolean brush = toolbox.holds(Toolbox.Kind.BRUSH);
        boolean ours = Arrays.stream(Toolbox.Kind.values()).anyMatch(toolbox::holds);
        Controls.show(getChildren().get(0), ours);
        Controls.show(drawing, toolbox.holds(Toolbox.Kind.DRAW));
        List.of(brushMode, brushLabel, brushSize).forEach(control -> Controls.show(control, brush));
        Controls.show(snap, !brush);
        boolean mirrors = !toolbox.holds(Toolbox.Kind.TRANSFORM);
        Controls.show(mirror, mirrors && toolbox.offer().isEmpty());
        Controls.show(offer, mirrors && toolbox.offer().isPresent());
        drawing.display(options.drawing());
        brushMode.display(options.brushAdds());
        editor.sprite().ifPresent(sprite -> brushSize.display(options.brushSize(sprite.art())));
        snap.setText(Text.of(
                "tool.snap.state",
                options.snapsToVertices() && options.grid() == ToolOptions.Grid.OFF
                        ? Text.of("tool.snap.state.vertices")
                        : Text.choice("tool.snap.state", options.grid())));
        mirror.setText(Text.of("tool.mirror.state", Text.choice("tool.mirror.state", options.symmetry())));
    }

    private void set(UnaryOperator<ToolOptions> change) {
        toolbox.set(change);
        giveFocusBack.run();
    }
}
