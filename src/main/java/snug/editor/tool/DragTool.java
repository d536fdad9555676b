package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.geometry.Transform;
import snug.project.Layer;
import snug.project.Sprite;

/** A tool that drags whatever {@link Grab} it finds under the pointer. */
abstract class DragTool implements Tool {

    final Toolbox toolbox;
    final Editor editor;
    private final Dragging dragging;
    private @Nullable Pointer pointer;

    DragTool(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
        dragging = new Dragging(editor);
    }

    abstract Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press);

    /** What is drawn wherever the pointer is. */
    List<Mark> fixtures(Sprite sprite, Layer layer, Transform view) {
        return List.of();
    }

    @Override
    public final void hover(Pointer now) {
        pointer = now;
    }

    @Override
    public final void leave() {
        pointer = dragging.grab().isEmpty() ? null : pointer;
    }

    @Override
    public final void press(Pointer now) {
        pointer = now;
        under(now).ifPresent(grab -> dragging.press(grab, now));
    }

    @Override
    public final void drag(Pointer now) {
        pointer = now;
        dragging.drag(now);
    }

    @Override
    public final void release(Pointer now) {
        pointer = now;
        dragging.release(now);
    }

    @Override
    public final boolean cancel() {
        return dragging.cancel();
    }

    @Override
    public final List<Mark> marks(Transform view) {
        List<Mark> marks = new ArrayList<>();
        editor.sprite()
                .ifPresent(
                        sprite -> marks.addAll(fixtures(sprite, editor.layer().orElseThrow(), view)));
        Pointer now = pointer;
        if (now != null) {
            active().ifPresent(grab -> marks.addAll(grab.marks(now, dragging.hasMoved())));
        }
        return marks;
    }

    @Override
    public final Grip grip() {
        return active().map(Grab::grip).orElse(Grip.ARROW);
    }

    private Optional<Grab> active() {
        return dragging.grab().or(() -> Optional.ofNullable(pointer).flatMap(this::under));
    }

    private Optional<Grab> under(Pointer at) {
        return editor.sprite().flatMap(sprite -> grab(sprite, editor.layer().orElseThrow(), at));
    }
}
