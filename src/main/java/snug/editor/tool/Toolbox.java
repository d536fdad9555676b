package snug.editor.tool;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.VertexId;
import snug.project.edit.Mirror;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;
import snug.project.edit.VertexEdits;

/** The tools, the one in hand, and their options. */
public final class Toolbox {
    /** The tools that every canvas has. */
    public enum Kind {
        SELECT,
        DRAW,
        CIRCLE,
        BOX,
        CAPSULE,
        SLICE,
        BRUSH,
        TRANSFORM
    }

    private final Editor editor;
    private final Map<Kind, Tool> tools = new EnumMap<>(Kind.class);
    private final List<Runnable> listeners = new ArrayList<>();
    private ToolOptions options = ToolOptions.DEFAULT;
    private Tool inHand;
    private @Nullable Message remark;

    public Toolbox(Editor editor) {
        this.editor = editor;
        inHand = get(Kind.SELECT);
        editor.on(() -> remark = null, Change.PROJECT, Change.CHOICE, Change.SELECTION);
    }

    public Tool inHand() {
        return inHand;
    }

    public boolean holds(Kind kind) {
        return inHand.equals(tools.get(kind));
    }

    public void take(Kind kind) {
        take(get(kind));
    }

    public void take(Tool tool) {
        if (!tool.equals(inHand)) {
            inHand.cancel();
            inHand.leave();
            inHand = tool;
            say(null);
        }
    }

    public ToolOptions options() {
        return options;
    }

    public void set(UnaryOperator<ToolOptions> change) {
        options = change.apply(options);
        say(null);
    }

    /** Why the last command did nothing. It lasts until the next change. */
    public Optional<Message> remark() {
        return Optional.ofNullable(remark);
    }

    /** Called when the tool, an option or the remark changes. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    Editor editor() {
        return editor;
    }

    void say(@Nullable Message message) {
        remark = message;
        listeners.forEach(Runnable::run);
    }

    /** Empty while mirroring is off. */
    Optional<Mirror> mirror() {
        return editor.sprite()
                .filter(sprite -> options.symmetry() != ToolOptions.Symmetry.OFF)
                .map(sprite -> options.axis(sprite.art()));
    }

    /** For an edit that only moves things. */
    public UnaryOperator<Layer> mirrored(UnaryOperator<Layer> move) {
        return before -> {
            Layer after = move.apply(before);
            return mirror().map(mirror -> mirror.followed(before, after)).orElse(after);
        };
    }

    /** Adds a drawn shape, and its twin while mirroring is on. */
    Layer added(Layer layer, Form form) {
        Layer one = ShapeEdits.added(layer, form);
        return mirror().filter(mirror -> mirror.sideOf(form) != 0)
                .map(mirror -> ShapeEdits.added(one, form.carried(mirror.reflection())))
                .orElse(one);
    }

    Layer inserted(Layer layer, VertexId edge, Point at) {
        return mirror().map(mirror -> mirror.inserted(layer, edge, at))
                .orElseGet(() -> VertexEdits.inserted(layer, Map.of(edge, at)));
    }

    /** Where the pointer puts a point: exactly under it, unless snapping is on. {@code moving} attracts nothing. */
    Point aim(Pointer pointer, Layer layer, Set<VertexId> moving) {
        return (options.snapsToVertices() && !pointer.control()
                        ? Picker.vertex(layer, pointer, id -> !moving.contains(id))
                        : Optional.<VertexId>empty())
                .flatMap(id -> id.in(layer))
                .map(Vertex::at)
                .orElseGet(() -> options.onGrid(pointer.at(), pointer.control()))
                .rounded(Vertex.DECIMALS);
    }

    /** As {@link #aim}, for a point that comes from {@code start}: Shift keeps it level with that, or upright. */
    Point aimFrom(Point start, Pointer pointer, Layer layer, Set<VertexId> moving) {
        return start.plus(pointer.locked(aim(pointer, layer, moving).minus(start)));
    }

    /** The shapes that a cut applies to: the selected ones if it changes any of them, and otherwise all. */
    Layer cut(Layer layer, BiFunction<Layer, List<Shape>, Layer> cut) {
        Layer selectedOnly = cut.apply(layer, Selections.touched(layer, editor.selection()));
        return selectedOnly.equals(layer) ? cut.apply(layer, Selections.editable(layer)) : selectedOnly;
    }

    private Tool get(Kind kind) {
        return tools.computeIfAbsent(kind, unused -> switch (kind) {
            case SELECT -> new SelectTool(this);
            case DRAW -> new DrawTool(this);
            case CIRCLE, BOX, CAPSULE -> new PrimitiveTool(this, kind);
            case SLICE -> new SliceTool(this);
            case BRUSH -> new BrushTool(this);
            case TRANSFORM -> new TransformTool(this);
        });
    }
}
