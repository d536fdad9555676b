package snug.ui;

import java.util.Optional;
import java.util.function.Consumer;
import snug.editor.tool.Pointer;
import snug.editor.tool.Tool;
import snug.geometry.Point;
import snug.io.Message;
import snug.ui.canvas.SpriteCanvas;

/** Borrows the canvas for one click, and then hands it back to the tool that was in use. */
final class PointPicker implements Tool {
    private final SpriteCanvas canvas;
    private final Tool before;
    private final Consumer<Point> onPicked;

    private PointPicker(SpriteCanvas canvas, Consumer<Point> onPicked) {
        this.canvas = canvas;
        this.before = canvas.tool() instanceof PointPicker other ? other.before : canvas.tool();
        this.onPicked = onPicked;
    }

    static void start(SpriteCanvas canvas, Consumer<Point> onPicked) {
        canvas.setTool(new PointPicker(canvas, onPicked));
    }

    @Override
    public void release(Pointer pointer) {
        canvas.setTool(before);
        onPicked.accept(pointer.at());
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(Message.of("click the colour that should count as clear"));
    }
}
