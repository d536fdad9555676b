package snug.ui.panel.shapes;

import javafx.scene.layout.VBox;
import snug.editor.Editor;

/** How the shapes behave in a game. */
public final class PhysicsPanel extends VBox {
    public PhysicsPanel(Editor editor) {
        setDisable(editor.sprite().isEmpty());
    }
}
