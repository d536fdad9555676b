package snug.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import snug.ui.kit.Action;
import snug.ui.kit.Shell;

/** The stage, as the window sees it. Its commands exist from the start, and its canvas and panel once they are asked for. */
public final class StageView {
    private final StageState state;
    private final StageActions actions;
    private @Nullable StageCanvas canvas;

    /** {@code reveal} switches the window to the stage. */
    public StageView(Shell shell, Runnable reveal) {
        state = new StageState(shell);
        actions = new StageActions(state, () -> {
            reveal.run();
            canvas().getScene().getRoot().layout();
            return canvas();
        });
        shell.editor().onOpened(this::startOver);
    }

    public List<List<Action>> menu() {
        return actions.menu();
    }

    public Node centre() {
        return canvas();
    }

    public Node side() {
        return new StagePanel(state, actions);
    }

    public void setShown(boolean shown) {
        state.setShown(shown);
        if (shown) {
            canvas().requestFocus();
        }
    }

    private void startOver() {
        state.clock.reset();
        state.select(Optional.empty());
        Optional.ofNullable(canvas).ifPresent(StageCanvas::fit);
    }

    private StageCanvas canvas() {
        if (canvas == null) {
            canvas = new StageCanvas(state, actions.keys());
        }
        return canvas;
    }
}
