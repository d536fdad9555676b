package snug.editor.tool;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.io.Message;
import snug.project.VertexId;
import snug.project.edit.Selections;
import snug.project.edit.VertexEdits;

/** Drags vertices. */
public final class SelectTool implements Tool {
    private final Editor editor;
    private @Nullable Gesture gesture;
    private Set<VertexId> held = Set.of();

    public SelectTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void press(Pointer pointer) {
        gesture = editor.begin(Message.of("move vertices"));
        held = editor.layer().stream()
                .flatMap(layer -> Selections.all(layer).stream()
                        .filter(id ->
                                pointer.distanceTo(id.in(layer).orElseThrow().at()) < 8))
                .limit(1)
                .collect(Collectors.toSet());
    }

    @Override
    public void drag(Pointer pointer) {
        if (gesture != null) {
            gesture.layer(layer -> VertexEdits.moved(layer, held, point -> pointer.at()));
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (gesture != null) {
            gesture.commit();
        }
    }

    @Override
    public boolean showsVertices() {
        return true;
    }
}
