package snug.ui.stage;

import java.util.Map;
import java.util.Optional;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import snug.editor.Viewport;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Sprite;
import snug.stage.Placing;
import snug.stage.Room;
import snug.ui.canvas.ArtPainter;
import snug.ui.canvas.InputEvents;
import snug.ui.canvas.Navigation;
import snug.ui.kit.Action;
import snug.ui.kit.NextFrame;
import snug.ui.kit.Text;

/** Shows the stage, and takes sprites that are dropped on it. */
final class StageCanvas extends Region {

    private final StageState state;
    private final Viewport viewport = new Viewport();
    private final Canvas canvas = new Canvas();
    private final Label empty = new Label(Text.of("stage.empty"));
    private final ArtPainter art;
    private final StageMouse mouse;
    private final NextFrame nextFrame = new NextFrame(this::paint);

    /** Until the artist zooms, pans or places something, the stage stays fitted to the window. */
    private boolean fitted = true;

    private int fittedProps;

    /** {@code keys} are commands whose usual shortcuts belong to the sprite canvas's menus. */
    StageCanvas(StageState state, Map<String, Action> keys) {
        this.state = state;
        art = new ArtPainter(state.editor.library(), nextFrame::start);
        mouse = new StageMouse(state);
        setId("stage");
        setAccessibleText(Text.of("view.stage"));
        setFocusTraversable(true);
        setMinSize(0, 0);
        canvas.setManaged(false);
        empty.getStyleClass().add("hint");
        empty.setMouseTransparent(true);
        getChildren().addAll(canvas, empty);
        Navigation.install(this, viewport, () -> {
            fitted = false;
            nextFrame.start();
        });
        listenToMouse();
        setOnKeyPressed(event -> key(event, keys));
        state.addListener(this::refresh);
    }

    Transform toScreen() {
        return viewport.toScreen();
    }

    /** The point of the stage that is in the middle of the view. */
    Point middle() {
        return onStage(getWidth() / 2, getHeight() / 2);
    }

    void fit() {
        fitted = true;
        fittedProps = state.stage().props().size();
        viewport.fit(Room.extent(state.editor.project()), getWidth(), getHeight());
        nextFrame.start();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        layoutInArea(empty, 0, 0, getWidth(), getHeight(), 0, HPos.CENTER, VPos.CENTER);
        if (fitted) {
            fit();
        }
        nextFrame.start();
    }

    private void paint() {
        if (state.isShown()) {
            new StagePainter(canvas.getGraphicsContext2D(), viewport.toScreen(), state).paint(art);
        }
    }

    private void refresh() {
        if (state.isShown()) {
            empty.setVisible(state.stage().props().isEmpty());
            if (fitted && state.stage().props().size() != fittedProps) {
                fit();
            }
            setCursor(state.pouring.get() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
            nextFrame.start();
        }
    }

    private void listenToMouse() {
        setOnMousePressed(event -> {
            requestFocus();
            fitted = false;
            mouse.press(InputEvents.pointer(event, toScreen()), event.getButton() == MouseButton.SECONDARY);
        });
        setOnMouseDragged(event -> mouse.drag(InputEvents.pointer(event, toScreen())));
        setOnMouseReleased(event -> mouse.release(InputEvents.pointer(event, toScreen())));
        setOnDragOver(event -> {
            if (event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        setOnDragDropped(event -> {
            fitted = false;
            state.add(
                    event.getDragboard()
                            .getString()
                            .lines()
                            .flatMap(name -> state.editor.project().spriteNamed(name).stream())
                            .map(Sprite::id)
                            .toList(),
                    onStage(event.getX(), event.getY()));
            event.setDropCompleted(true);
            requestFocus();
        });
    }

    private void key(KeyEvent event, Map<String, Action> keys) {
        Point offset = InputEvents.nudge(event);
        Optional<Action> action = keys.entrySet().stream()
                .filter(key -> KeyCombination.valueOf(key.getKey()).match(event))
                .map(Map.Entry::getValue)
                .findFirst();
        if (offset != null) {
            state.editSelected(Message.of("move on the stage"), prop -> Placing.moved(prop, offset, false));
        } else if (event.getCode() == KeyCode.ESCAPE) {
            mouse.cancel();
            state.pouring.set(false);
        } else if (action.isPresent()) {
            action.get().run();
        } else {
            return;
        }
        event.consume();
    }

    private Point onStage(double x, double y) {
        return viewport.toScreen().inverse().apply(new Point(x, y));
    }
}
