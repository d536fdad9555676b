package snug.ui.canvas;

import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import snug.editor.Editor;
import snug.editor.tool.SelectTool;
import snug.ui.kit.Action;

/** The canvas's tools and commands, for the window's toolbar and menus. */
public final class CanvasActions {
    private final Editor editor;
    private final SpriteCanvas canvas;

    public CanvasActions(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
    }

    public List<Action> tools() {
        return List.of(new Action("tool.select", () -> canvas.setTool(new SelectTool(editor)))
                .icon(MaterialDesignC.CURSOR_DEFAULT_OUTLINE)
                .shortcut("V"));
    }

    public List<List<Action>> edit() {
        return List.of();
    }

    public List<List<Action>> shape() {
        return List.of();
    }

    public List<List<Action>> view() {
        return List.of(List.of(new Action("canvas.fit", () -> {
                    canvas.camera().fit();
                    canvas.repaint();
                })
                .shortcut("F")));
    }
}
