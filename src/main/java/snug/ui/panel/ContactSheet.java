package snug.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakInvalidationListener;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Sprite;
import snug.ui.canvas.Pen;
import snug.ui.kit.NextFrame;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;

/** Every sprite of the list with its collider, to check them at a glance and choose many. */
public final class ContactSheet extends Region {
    private static final int PICTURE = 144;
    private static final double MARGIN = 3;
    private static final double SLIP = 4;
    private static final Color TILE = Color.rgb(128, 136, 148, 0.25);

    private final Editor editor;
    private final ObservableList<Id> ids;
    private final Troubles troubles;
    private final Thumbnails thumbnails;
    private final SheetChooser chooser;
    private final Canvas canvas = new Canvas();
    private final ScrollBar scroll = new ScrollBar();
    private final Tooltip tip = new Tooltip();
    private final NextFrame nextFrame = new NextFrame(this::paint);
    private final InvalidationListener onTheme = theme -> repaint();
    private SheetLayout layout = SheetLayout.of(0, 1, 1);
    private Point pressed = Point.ORIGIN;
    private @Nullable Bounds marquee;

    /** {@code edit} goes to the canvas, with the chosen sprite. */
    public ContactSheet(Editor editor, ObservableList<Id> ids, Troubles troubles, Runnable edit) {
        this.editor = editor;
        this.ids = ids;
        this.troubles = troubles;
        thumbnails = new Thumbnails(editor.library(), PICTURE);
        chooser = new SheetChooser(editor, ids);
        setId("contact-sheet");
        setAccessibleText(Text.of("view.sheet"));
        setFocusTraversable(true);
        setMinSize(0, 0);
        canvas.setManaged(false);
        scroll.setOrientation(Orientation.VERTICAL);
        getChildren().addAll(canvas, scroll);
        Tooltip.install(canvas, tip);
        listenToMouse(edit);
        setOnKeyPressed(event -> key(event, edit));
        ids.addListener((Observable source) -> requestLayout());
        Stream.<Observable>of(scroll.valueProperty(), troubles.reasons(), sceneProperty())
                .forEach(source -> source.addListener(changed -> repaint()));
        Theme.current().addListener(new WeakInvalidationListener(onTheme));
        thumbnails.addListener(this::repaint);
        editor.on(this::repaint, Change.SPRITES, Change.CHOICE, Change.VIEW);
    }

    /** Where a sprite's cell is, in this region's own coordinates. */
    public Bounds cellOf(Id sprite) {
        return layout.cell(ids.indexOf(sprite)).map(toView());
    }

    @Override
    protected void layoutChildren() {
        double bar = scroll.prefWidth(-1);
        canvas.setWidth(Math.max(0, getWidth() - bar));
        canvas.setHeight(getHeight());
        layout = SheetLayout.of(ids.size(), canvas.getWidth(), getHeight());
        double hidden = Math.max(0, layout.height() - getHeight());
        scroll.resizeRelocate(canvas.getWidth(), 0, bar, getHeight());
        scroll.setVisible(hidden > 0);
        scroll.setMax(hidden);
        scroll.setVisibleAmount(hidden * getHeight() / Math.max(1, layout.height()));
        scroll.setUnitIncrement(layout.side());
        scroll.setBlockIncrement(getHeight());
        scrollTo(scroll.getValue());
        repaint();
    }

    private void listenToMouse(Runnable edit) {
        canvas.setOnMousePressed(event -> {
            requestFocus();
            pressed = onSheet(event);
            chooser.press(indexAt(pressed), event.isShortcutDown(), event.isShiftDown());
            if (event.getClickCount() == 2
                    && indexAt(pressed) >= 0
                    && !event.isShortcutDown()
                    && !event.isShiftDown()) {
                edit.run();
            }
        });
        canvas.setOnMouseDragged(event -> {
            if (marquee != null || onSheet(event).distanceTo(pressed) > SLIP) {
                Bounds swept = Bounds.around(List.of(pressed, onSheet(event)));
                marquee = swept;
                chooser.sweep(layout.touched(swept));
                repaint();
            }
        });
        canvas.setOnMouseReleased(event -> {
            marquee = null;
            repaint();
        });
        canvas.setOnMouseMoved(event -> tip.setText(
                spriteAt(indexAt(onSheet(event))).map(troubles::describe).orElse(Text.of("view.sheet.hint"))));
        setOnScroll(event -> scrollTo(scroll.getValue() - event.getDeltaY()));
    }

    private void key(KeyEvent event, Runnable edit) {
        int step = switch (event.getCode()) {
            case LEFT -> -1;
            case RIGHT -> 1;
            case UP -> -layout.columns();
            case DOWN -> layout.columns();
            default -> 0;
        };
        if (step != 0) {
            Bounds cell = layout.cell(chooser.step(step, event.isShiftDown()));
            scrollTo(Math.min(cell.minY(), Math.max(scroll.getValue(), cell.maxY() - getHeight())));
        } else if (event.getCode() == KeyCode.A && event.isShortcutDown()) {
            chooser.all();
        } else if (event.getCode() == KeyCode.ENTER) {
            edit.run();
        } else {
            return;
        }
        event.consume();
    }

    private void scrollTo(double top) {
        scroll.setValue(Math.max(0, Math.min(scroll.getMax(), top)));
    }

    private Transform toView() {
        return Transform.translation(new Point(0, -Math.rint(scroll.getValue())));
    }

    private Point onSheet(MouseEvent event) {
        return toView().inverse().apply(new Point(event.getX(), event.getY()));
    }

    private int indexAt(Point point) {
        return layout.touched(Bounds.around(List.of(point))).findFirst().orElse(-1);
    }

    private Optional<Sprite> spriteAt(int index) {
        return index < 0 || index >= ids.size()
                ? Optional.empty()
                : editor.project().sprite(ids.get(index));
    }

    private void repaint() {
        if (getScene() != null) {
            nextFrame.start();
        }
    }

    private void paint() {
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        g.setFont(Font.font(10));
        g.setTextAlign(TextAlignment.CENTER);
        Set<Id> chosen = Set.copyOf(editor.chosenSprites());
        layout.touched(Pen.visible(g, toView()))
                .forEach(index -> spriteAt(index)
                        .ifPresent(sprite -> paint(
                                g, sprite, layout.cell(index).map(toView()).grown(-1), chosen.contains(sprite.id()))));
        if (marquee != null) {
            new Pen(g, toView()).begin().ring(marquee.ring()).stroke(Pen.BLUE, 1);
        }
    }

    private void paint(GraphicsContext g, Sprite sprite, Bounds cell, boolean chosen) {
        boolean troubled = troubles.reasons().get().containsKey(sprite.id());
        g.setFill(chosen ? Pen.BLUE.deriveColor(0, 1, 1, 0.45) : TILE);
        g.fillRect(cell.minX(), cell.minY(), cell.width(), cell.height());
        if (troubled) {
            new Pen(g, Transform.IDENTITY).begin().ring(cell.grown(-1).ring()).stroke(Pen.AMBER, 2);
        }
        Bounds picture = new Bounds(cell.minX(), cell.minY(), cell.maxX(), cell.minY() + cell.width()).grown(-MARGIN);
        Transform view = Thumbnails.paint(g, thumbnails.of(sprite.art()), sprite.art(), picture);
        for (Layer layer : sprite.colliding()) {
            Pen pen = new Pen(g, view).begin();
            layer.shapes()
                    .forEach(shape -> shape.area()
                            .ifPresentOrElse(
                                    area -> area.rings().forEach(ring -> pen.path(ring.points(), true)),
                                    () -> pen.path(shape.contours().get(0).points(), false)));
            pen.stroke(Pen.SHADE, 2.25).stroke(Pen.colourOf(layer.role()), 1.25);
        }
        if (layout.caption() > 0) {
            paintName(g, sprite.name(), cell);
        }
    }

    private static void paintName(GraphicsContext g, String name, Bounds cell) {
        int letters = (int) (cell.width() / 6);
        g.setFill(Theme.current().get() == Theme.DARK ? Color.GAINSBORO : Color.BLACK);
        g.fillText(
                name.length() <= letters ? name : "…" + name.substring(name.length() - letters + 1),
                cell.centre().x(),
                cell.maxY() - 4,
                cell.width() - 2);
    }
}
