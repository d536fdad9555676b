package snug.ui.canvas;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.editor.tool.Tool;
import snug.editor.tool.Toolbox;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.geometry.valid.Fault;
import snug.project.Layer;
import snug.project.Sprite;
import snug.ui.kit.NextFrame;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;

/** Shows the editor's sprite with its shapes, and lets the tool in hand work on them. */
public final class SpriteCanvas extends Region {
    private final Editor editor;
    private final Toolbox toolbox;
    private final Camera camera = new Camera();
    private final FaultCache faults = new FaultCache();
    private final CanvasPainter painter;
    private final CanvasInput input;
    private final ToolStrip strip;
    private final Notice notice;
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final NextFrame nextFrame = new NextFrame(this::paint);
    private final InvalidationListener onTheme = theme -> repaint();
    private @Nullable Sprite guest;
    private Object shown = "";

    public SpriteCanvas(Editor editor) {
        this.editor = editor;
        toolbox = new Toolbox(editor);
        painter = new CanvasPainter(editor, toolbox, this::repaint);
        input = new CanvasInput(this, editor, toolbox, painter.layers().get(1));
        strip = new ToolStrip(editor, toolbox, this::requestFocus);
        notice = new Notice(toolbox, this::reveal);
        setId("canvas");
        setFocusTraversable(true);
        setAccessibleText(Text.of("canvas"));
        setMinSize(0, 0);
        setPrefSize(600, 400);
        getStylesheets()
                .add(Objects.requireNonNull(SpriteCanvas.class.getResource("/snug/ui/canvas.css"))
                        .toExternalForm());
        painter.layers().forEach(layer -> layer.setManaged(false));
        getChildren().addAll(painter.layers());
        getChildren().addAll(strip, notice);
        Navigation.install(this, camera.viewport(), () -> look(Camera::hold));
        Theme.current().addListener(new WeakInvalidationListener(onTheme));
        hoverProperty().addListener(hover -> painter.forgetArt());
        // The window's request for the focus comes before its panes have put the canvas in the scene.
        sceneProperty().addListener((source, before, scene) -> requestFocus());
        toolbox.addListener(this::repaint);
        editor.on(this::follow, Change.SHOWN, Change.SELECTION, Change.ACTIVITY, Change.VIEW);
        follow();
    }

    /** To this region's own coordinates. */
    public Transform spriteToScreen() {
        return camera.view(sprite());
    }

    /** In sprite pixels; null while the pointer is off the canvas. */
    public ReadOnlyObjectProperty<Point> cursor() {
        return input.cursor();
    }

    public ReadOnlyDoubleProperty zoom() {
        return zoom.getReadOnlyProperty();
    }

    /** Paints once, in the next frame, however often it is called. */
    public void repaint() {
        zoom.set(camera.viewport().zoom());
        nextFrame.start();
    }

    /** Pans the point to the middle. */
    public void reveal(Point inSprite) {
        look(view -> view.centreOn(inSprite));
    }

    public ArtPainter artPainter() {
        return painter.art();
    }

    /** An overlay that lies over the shapes too. */
    public void addLabel(Overlay label) {
        painter.addLabel(label);
    }

    public void addOverlay(Overlay overlay) {
        painter.addOverlay(overlay);
        repaint();
    }

    /** Paints in place of the art; null brings the art back. */
    public void setArtView(@Nullable Overlay view) {
        painter.setArtView(view);
        repaint();
    }

    public void setTool(Tool tool) {
        toolbox.take(tool);
    }

    public Tool tool() {
        return toolbox.inHand();
    }

    /** Called when the tool in hand, or one of its options, changes. */
    public void addToolListener(Runnable listener) {
        toolbox.addListener(listener);
    }

    /** Shows this sprite, read-only and lined up at the pivot, in place of the editor's. Null goes back. */
    public void showSprite(@Nullable Sprite sprite) {
        guest = sprite;
        repaint();
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    /** A node that places itself over the picture. */
    void addFloating(Node node) {
        getChildren().add(node);
    }

    void setMenu(List<MenuItem> items) {
        input.setMenu(items);
    }

    boolean isEditable() {
        return guest == null && editor.sprite().isPresent();
    }

    /** Changes the view. */
    void look(Consumer<Camera> change) {
        change.accept(camera);
        input.viewChanged();
        repaint();
    }

    @Override
    protected void layoutChildren() {
        for (Canvas layer : painter.layers()) {
            layer.setWidth(getWidth());
            layer.setHeight(getHeight());
        }
        camera.resize(getWidth(), getHeight());
        strip.resizeRelocate(0, 0, getWidth(), strip.prefHeight(getWidth()));
        double height = notice.prefHeight(getWidth());
        notice.resizeRelocate(0, getHeight() - height, getWidth(), height);
        repaint();
    }

    private @Nullable Sprite sprite() {
        return guest != null ? guest : editor.sprite().orElse(null);
    }

    private void follow() {
        camera.follow(editor.sprite().orElse(null));
        Object now = List.of(editor.sprite().map(Sprite::id), editor.layer().map(Layer::id));
        if (!now.equals(shown)) {
            shown = now;
            toolbox.inHand().cancel();
        }
        if (!editor.inGesture()) {
            painter.forgetArt();
        }
        repaint();
    }

    private void paint() {
        Sprite sprite = sprite();
        Layer layer = editor.layer().orElse(null);
        strip.setVisible(isEditable());
        notice.setVisible(isEditable());
        if (sprite == null || layer == null) {
            painter.clear();
            return;
        }
        Map<Integer, List<Fault>> found = faults.of(layer);
        painter.paint(sprite, spriteToScreen(), found, guest == null);
        strip.refresh();
        notice.show(layer, found);
        if (!Cursor.CLOSED_HAND.equals(getCursor())) {
            setCursor(
                    switch (toolbox.inHand().grip()) {
                        case ARROW -> Cursor.DEFAULT;
                        case CROSSHAIR -> Cursor.CROSSHAIR;
                        case MOVE -> Cursor.MOVE;
                    });
        }
    }
}
