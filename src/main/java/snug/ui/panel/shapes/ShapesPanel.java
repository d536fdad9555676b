package snug.ui.panel.shapes;

import javafx.scene.layout.VBox;
import snug.editor.Editor;

/** The shapes of the edited layer. */
public final class ShapesPanel extends VBox {
    public ShapesPanel(Editor editor) {
        setDisable(editor.sprite().isEmpty());
    }
}
