package snug.ui.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import snug.editor.Editor;
import snug.editor.tool.ArtCommands;
import snug.editor.tool.ShapeCommands;
import snug.editor.tool.ToolOptions;
import snug.editor.tool.Toolbox;
import snug.editor.tool.VertexCommands;
import snug.io.Words;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.edit.Detail;
import snug.trace.ShapeKind;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;
import snug.ui.kit.Workers;

/** The canvas's tools and commands, for the window's toolbar and menus. */
public final class CanvasActions {
    private static final double ZOOM_STEP = 1.5;

    private final Editor editor;
    private final SpriteCanvas canvas;
    private final Toolbox toolbox;
    private final VertexCommands vertices;
    private final ShapeCommands shapes;
    private final ArtCommands art;
    private final List<Action> tools;
    private final List<List<Action>> edit;
    private final List<List<Action>> shape;

    public CanvasActions(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
        toolbox = canvas.toolbox();
        vertices = new VertexCommands(toolbox);
        shapes = new ShapeCommands(toolbox);
        art = new ArtCommands(toolbox, Platform::runLater, Workers.POOL);
        tools = List.of(
                tool(Toolbox.Kind.SELECT, "V").icon(MaterialDesignC.CURSOR_DEFAULT_OUTLINE),
                tool(Toolbox.Kind.DRAW, "D").icon(MaterialDesignF.FOUNTAIN_PEN_TIP),
                tool(Toolbox.Kind.CIRCLE, "C").icon(MaterialDesignC.CIRCLE_OUTLINE),
                tool(Toolbox.Kind.BOX, "R").icon(MaterialDesignR.RECTANGLE_OUTLINE),
                tool(Toolbox.Kind.CAPSULE, "U").drawnIcon(CanvasActions::capsuleIcon),
                tool(Toolbox.Kind.SLICE, "K").icon(MaterialDesignC.CONTENT_CUT),
                tool(Toolbox.Kind.BRUSH, "B").icon(MaterialDesignB.BRUSH),
                tool(Toolbox.Kind.TRANSFORM, "T").icon(MaterialDesignA.AXIS_ARROW));
        OptionActions options = new OptionActions(toolbox);
        List<Action> clipboard = clipboard();
        List<Action> pins = pins();
        List<Action> detail = detail();
        List<Action> combining = combining();
        edit = List.of(clipboard, selecting(), arranging(), options.snapping());
        shape = List.of(pins, detail, simpleShapes(), combining, options.mirroring(), symmetry(), mending());
        canvas.setMenu(Controls.menuItems(List.of(clipboard, pins, detail, combining)));
    }

    public List<Action> tools() {
        return tools;
    }

    public List<List<Action>> edit() {
        return edit;
    }

    public List<List<Action>> shape() {
        return shape;
    }

    public List<List<Action>> view() {
        return List.of(List.of(
                look("canvas.zoom-in", camera -> camera.zoomBy(ZOOM_STEP)).shortcut("Shortcut+Equals"),
                look("canvas.zoom-out", camera -> camera.zoomBy(1 / ZOOM_STEP)).shortcut("Shortcut+Minus"),
                look("canvas.actual-size", Camera::actualSize).shortcut("Shortcut+0"),
                look("canvas.fit", Camera::fit)
                        .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
                        .shortcut("F")));
    }

    private List<Action> clipboard() {
        return List.of(
                onSelection("edit.cut", shapes::cut).shortcut("Shortcut+X"),
                onShapes("edit.copy", shapes::copy).shortcut("Shortcut+C"),
                command("edit.paste", shapes::paste, shapes::canPaste).shortcut("Shortcut+V"),
                onSelection("edit.duplicate", shapes::duplicate).shortcut("Shortcut+D"),
                onSelection("edit.delete", () -> vertices.delete(editor.selection()))
                        .shortcut("Delete"));
    }

    private List<Action> selecting() {
        return List.of(
                onShapes("edit.select-all", selectingWith(vertices::selectAll)).shortcut("Shortcut+A"),
                onSelection("edit.select-none", () -> editor.select(Selection.NONE))
                        .shortcut("Shortcut+Shift+A"),
                onShapes("edit.next-vertex", selectingWith(() -> step(true))).shortcut("N"),
                onShapes("edit.previous-vertex", selectingWith(() -> step(false)))
                        .shortcut("Shift+N"),
                onSelection("edit.extend-next", selectingWith(() -> vertices.extend(true)))
                        .shortcut("E"),
                onSelection("edit.extend-previous", selectingWith(() -> vertices.extend(false)))
                        .shortcut("Shift+E"),
                onSelection("edit.add-vertex", selectingWith(vertices::add)).shortcut("A"));
    }

    private List<Action> arranging() {
        return List.of(
                onSelection("edit.align-level", () -> vertices.align(true)).shortcut("L"),
                onSelection("edit.align-upright", () -> vertices.align(false)).shortcut("Shift+L"),
                onSelection("edit.round", vertices::roundToPixels),
                onShapes("edit.flip-left-right", () -> shapes.flip(true)).shortcut("Shift+H"),
                onShapes("edit.flip-top-bottom", () -> shapes.flip(false)).shortcut("Shift+V"));
    }

    private List<Action> pins() {
        return List.of(
                onSelection("shape.pin", vertices::pin).shortcut("I"),
                onSelection("shape.release", vertices::release).shortcut("Shift+I"),
                command("shape.reset", vertices::reset, () -> true)
                        .labelled(() -> Text.of(editor.selection().isEmpty() ? "shape.reset.all" : "shape.reset")));
    }

    private List<Action> detail() {
        return List.of(
                onSelection("shape.simplify", () -> art.change(Detail.SIMPLIFY)).shortcut("S"),
                onSelection("shape.refine", () -> art.change(Detail.REFINE)).shortcut("Shift+S"));
    }

    private List<Action> simpleShapes() {
        return Arrays.stream(ShapeKind.values())
                .filter(ShapeKind::isFigure)
                .map(simple -> command("shape.fit." + Words.of(simple), () -> art.replaceWith(simple), () -> true))
                .toList();
    }

    private List<Action> combining() {
        return List.of(
                onSelection("shape.union", shapes::union).shortcut("Shortcut+U"),
                onSelection("shape.subtract", shapes::subtract).shortcut("Shortcut+Shift+U"));
    }

    private List<Action> symmetry() {
        return List.of(
                symmetric("shape.keep-left", "shape.keep-top", true),
                symmetric("shape.keep-right", "shape.keep-bottom", false));
    }

    private List<Action> mending() {
        return List.of(
                onShapes("shape.repair", shapes::repair),
                command(
                        "shape.dismiss",
                        shapes::dismissFlags,
                        () -> has(layer -> layer.shapes().stream().anyMatch(Shape::flagged))),
                command(
                        "shape.clear-brush",
                        shapes::clearBrush,
                        () -> has(layer -> !layer.brush().isEmpty())));
    }

    private Action symmetric(String upright, String level, boolean keepFirst) {
        Action action = onShapes(upright, () -> shapes.makeSymmetric(keepFirst))
                .labelled(() ->
                        Text.of(toolbox.options().symmetry() == ToolOptions.Symmetry.TOP_BOTTOM ? level : upright));
        toolbox.addListener(action::refresh);
        return action;
    }

    private Action tool(Toolbox.Kind kind, String key) {
        Action action = new Action("tool." + Words.of(kind), () -> {
                    toolbox.take(kind);
                    canvas.requestFocus();
                })
                .shortcut(key)
                .enabledWhen(() -> editor.sprite().isPresent())
                .selectedWhen(() -> toolbox.holds(kind));
        toolbox.addListener(action::refresh);
        return action;
    }

    private static Node capsuleIcon() {
        Region icon = new Region();
        icon.getStyleClass().add("capsule-icon");
        return icon;
    }

    /** The arrow keys must reach the canvas afterwards, and the selection must show. */
    private Runnable selectingWith(Runnable select) {
        return () -> {
            toolbox.take(Toolbox.Kind.SELECT);
            canvas.requestFocus();
            select.run();
        };
    }

    private void step(boolean forwards) {
        vertices.step(forwards).ifPresent(place -> canvas.look(camera -> camera.bringIntoView(place)));
    }

    private Action look(String key, Consumer<Camera> change) {
        return new Action(key, () -> canvas.look(change))
                .enabledWhen(() -> editor.sprite().isPresent());
    }

    private Action onSelection(String key, Runnable work) {
        return command(key, work, () -> !editor.selection().isEmpty());
    }

    private Action onShapes(String key, Runnable work) {
        return command(key, work, () -> has(layer -> !layer.shapes().isEmpty()));
    }

    /** No command changes a canvas that is out of sight, or one that plays an animation. */
    private Action command(String key, Runnable work, BooleanSupplier enabled) {
        return new Action(key, () -> {
                    if (canvas.isEditable() && isShowing()) {
                        work.run();
                        edit.get(0).forEach(Action::refresh);
                    }
                })
                .enabledWhen(() -> editor.sprite().isPresent() && enabled.getAsBoolean());
    }

    private boolean isShowing() {
        return canvas.getScene() != null
                && Stream.iterate((Node) canvas, Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible);
    }

    private boolean has(Predicate<Layer> test) {
        return editor.layer().filter(test).isPresent();
    }
}
