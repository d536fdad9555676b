package snug.ui.canvas;

import java.util.Comparator;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Shape;
import snug.project.Vertex;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** Says what a pin is, beside the first one that the artist sees. It goes with the next click, and does not come back. */
public final class PinHint extends Label {
    private static final double WIDTH = 250;
    private static final double GAP = 14;

    private final Editor editor;
    private final SpriteCanvas canvas;
    private final BooleanProperty explained;

    private PinHint(Shell shell, SpriteCanvas canvas) {
        super(Text.of("pin.hint"));
        editor = shell.editor();
        this.canvas = canvas;
        explained = shell.remembered("pin.explained", false);
        setId("pin-hint");
        getStyleClass().add("floating");
        setWrapText(true);
        setMouseTransparent(true);
        setManaged(false);
        setVisible(false);
    }

    public static void install(Shell shell, SpriteCanvas canvas) {
        PinHint hint = new PinHint(shell, canvas);
        canvas.addFloating(hint);
        canvas.addLabel((g, sprite, view) -> hint.follow(view));
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hint.setVisible(false));
    }

    private void follow(Transform view) {
        if (editor.inGesture() || (explained.get() && !isVisible())) {
            return;
        }
        Optional<Point> pin = editor.layer().stream()
                .flatMap(layer -> layer.shapes().stream())
                .filter(Shape::traced)
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> contour.vertices().stream())
                .filter(Vertex::pinned)
                .map(vertex -> view.apply(vertex.at()))
                .filter(new Bounds(0, 0, canvas.getWidth(), canvas.getHeight())::contains)
                .max(Comparator.comparingDouble(Point::x));
        setVisible(pin.isPresent());
        pin.ifPresent(at -> {
            explained.set(true);
            double height = prefHeight(WIDTH);
            resizeRelocate(
                    Math.rint(Math.min(at.x() + GAP, canvas.getWidth() - WIDTH)),
                    Math.rint(Math.min(at.y() + GAP, canvas.getHeight() - height)),
                    WIDTH,
                    height);
        });
    }
}
