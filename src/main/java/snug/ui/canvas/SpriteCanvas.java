package snug.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.tool.Pointer;
import snug.editor.tool.SelectTool;
import snug.editor.tool.Tool;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Layer;
import snug.project.Sprite;

/** Shows the editor's sprite with its shapes, and lets the tool in hand work on them. */
public final class SpriteCanvas extends Region {
    private final Editor editor;
    private final Camera camera = new Camera();
    private final Canvas back = new Canvas();
    private final Canvas front = new Canvas();
    private final Backdrop backdrop = new Backdrop();
    private final FaultCache faults = new FaultCache();
    private final ArtPainter artPainter;
    private final List<Overlay> overlays = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Point> cursor = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            paint();
        }
    };
    private Tool tool;
    private @Nullable Overlay artView;
    private @Nullable Sprite guest;

    public SpriteCanvas(Editor editor) {
        this.editor = editor;
        artPainter = new ArtPainter(editor.library(), this::repaint);
        tool = new SelectTool(editor);
        setId("canvas");
        getChildren().addAll(back, front);
        Navigation.install(this, camera.viewport(), () -> {
            camera.hold();
            repaint();
        });
        setOnMousePressed(event -> tool.press(pointer(event)));
        setOnMouseDragged(event -> tool.drag(pointer(event)));
        setOnMouseReleased(event -> tool.release(pointer(event)));
        setOnMouseMoved(event -> tool.hover(pointer(event)));
        Runnable follow = () -> {
            camera.follow(editor.sprite().orElse(null));
            repaint();
        };
        editor.addListener(follow);
        follow.run();
    }

    private Pointer pointer(MouseEvent event) {
        Pointer pointer = new Pointer(
                new Point(event.getX(), event.getY()),
                spriteToScreen(),
                event.isShiftDown(),
                event.isShortcutDown(),
                event.getClickCount());
        cursor.set(pointer.at());
        return pointer;
    }

    /** To this region's own coordinates. */
    public Transform spriteToScreen() {
        return camera.view(guest != null ? guest : editor.sprite().orElse(null));
    }

    /** In sprite pixels; null while the pointer is off the canvas. */
    public ReadOnlyObjectProperty<Point> cursor() {
        return cursor.getReadOnlyProperty();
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
        camera.centreOn(inSprite);
        repaint();
    }

    public ArtPainter artPainter() {
        return artPainter;
    }

    public void addOverlay(Overlay overlay) {
        overlays.add(overlay);
        repaint();
    }

    /** Paints in place of the art; null brings the art back. */
    public void setArtView(@Nullable Overlay view) {
        artView = view;
        repaint();
    }

    public void setTool(Tool next) {
        tool = next;
        repaint();
    }

    public Tool tool() {
        return tool;
    }

    /** Shows this sprite, read-only and lined up at the pivot, in place of the editor's. Null goes back. */
    public void showSprite(@Nullable Sprite sprite) {
        guest = sprite;
        repaint();
    }

    Camera camera() {
        return camera;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 600;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 400;
    }

    @Override
    protected void layoutChildren() {
        for (Canvas canvas : List.of(back, front)) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
        }
        camera.resize(getWidth(), getHeight());
        repaint();
    }

    private void paint() {
        Sprite sprite = guest != null ? guest : editor.sprite().orElse(null);
        if (sprite == null) {
            return;
        }
        Transform view = spriteToScreen();
        GraphicsContext g = back.getGraphicsContext2D();
        backdrop.paintBoard(g, sprite.art().bounds(), view);
        if (artView != null) {
            artView.paint(g, sprite, view);
        } else {
            artPainter.paint(g, sprite.art().source(), view);
        }
        Backdrop.paintGrid(g, sprite.art().bounds(), view);
        GraphicsContext top = front.getGraphicsContext2D();
        top.clearRect(0, 0, getWidth(), getHeight());
        overlays.forEach(overlay -> overlay.paint(top, sprite, view));
        Layer layer = editor.layerKind().of(sprite);
        ShapePainter painter = new ShapePainter(new Pen(top, view));
        Set<Integer> faulty = faults.of(layer).keySet();
        layer.shapes().forEach(shape -> painter.outline(shape, false, faulty.contains(shape.id())));
        painter.vertices(layer.shapes(), Set.of());
        tool.marks(view).forEach(painter::mark);
    }
}
