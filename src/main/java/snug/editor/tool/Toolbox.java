package snug.editor.tool;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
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

    /** Looking for symmetry in more vertices would hold up the window. */
    private static final int MOST_VERTICES = 5000;

    private final Editor editor;
    private final Map<Kind, Tool> tools = new EnumMap<>(Kind.class);
    private final List<Runnable> listeners = new ArrayList<>();
    private ToolOptions options = ToolOptions.DEFAULT;
    private Tool inHand;
    private @Nullable Message remark;
    private List<Mirror> symmetries = List.of();

    public Toolbox(Editor editor) {
        this.editor = editor;
        inHand = get(Kind.SELECT);
        editor.on(() -> remark = null, Change.PROJECT, Change.CHOICE, Change.SELECTION);
        editor.on(this::findSymmetry, Change.SHOWN, Change.SELECTION, Change.ACTIVITY);
        editor.on(() -> mirrorEdits(options.symmetry()), Change.CHOICE);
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

    /** The mirroring that the shapes on the canvas invite, by being symmetric, while none is on. */
    public Optional<ToolOptions.Symmetry> offer() {
        return symmetries.stream()
                .findFirst()
                .filter(found -> options.symmetry() == ToolOptions.Symmetry.OFF)
                .map(found -> found.upright() ? ToolOptions.Symmetry.LEFT_RIGHT : ToolOptions.Symmetry.TOP_BOTTOM);
    }

    /** About the shapes' own axis, if they have one that way, and otherwise about the middle of the art. */
    public void mirrorEdits(ToolOptions.Symmetry symmetry) {
        Double axis = symmetries.stream()
                .filter(found -> symmetry != ToolOptions.Symmetry.OFF
                        && found.upright() == (symmetry == ToolOptions.Symmetry.LEFT_RIGHT))
                .map(Mirror::position)
                .findFirst()
                .orElse(null);
        set(before -> before.withSymmetry(symmetry).withAxis(axis));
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
                .map(sprite -> options.mirror(sprite.art()));
    }

    /** The selection, with its twins while mirroring is on. */
    Selection withTwins(Selection selection) {
        return mirror().map(mirror -> mirror.withTwins(editor.layer().orElseThrow(), selection))
                .orElse(selection);
    }

    /** The shapes that the selection touches; and after them their twins, while mirroring is on and those are others. */
    List<Selection> onEachSide() {
        Selection selection = new Selection(Selections.ids(editor.selection()), Set.of());
        return Stream.concat(
                        Stream.of(selection),
                        mirror()
                                .map(mirror -> mirror.twins(editor.layer().orElseThrow(), selection))
                                .filter(twins -> !twins.isEmpty())
                                .stream())
                .distinct()
                .toList();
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
        Layer selectedOnly = cut.apply(layer, Selections.touched(layer, withTwins(editor.selection())));
        return selectedOnly.equals(layer) ? cut.apply(layer, Selections.editable(layer)) : selectedOnly;
    }

    private void findSymmetry() {
        if (!editor.inGesture()) {
            symmetries = editor.layer()
                    .filter(layer -> layer.vertexCount() <= MOST_VERTICES)
                    .map(layer -> Mirror.seenIn(layer, editor.selection()))
                    .orElse(List.of());
        }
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
