package snug.ui.panel;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.editor.Editor;
import snug.project.Id;

/** What clicks, drags and keys on a contact sheet choose. */
final class SheetChooser {
    private final Editor editor;
    private final List<Id> ids;
    private List<Id> kept = List.of();
    private int anchor;

    /** {@code ids} is the live list of what the sheet shows. */
    SheetChooser(Editor editor, List<Id> ids) {
        this.editor = editor;
        this.ids = ids;
    }

    /** {@code index} is below zero beside the cells. */
    void press(int index, boolean toggle, boolean extend) {
        kept = toggle ? editor.chosenSprites() : List.of();
        if (index < 0) {
            return;
        }
        anchor = extend ? Math.min(anchor, ids.size() - 1) : index;
        if (toggle && !extend && kept.contains(ids.get(index))) {
            choose(kept.stream().filter(id -> !id.equals(ids.get(index))));
        } else {
            sweep(IntStream.concat(
                    IntStream.of(index), IntStream.rangeClosed(Math.min(anchor, index), Math.max(anchor, index))));
        }
    }

    /** The cells under a drag, with what was chosen before if it began with Ctrl. */
    void sweep(IntStream indices) {
        choose(Stream.concat(indices.mapToObj(ids::get), kept.stream()));
    }

    /** Returns the cell that it has come to. */
    int step(int by, boolean extend) {
        int from = editor.sprite().map(sprite -> ids.indexOf(sprite.id())).orElse(0);
        int to = Math.min(ids.size() - 1, Math.max(0, from + by));
        press(to, false, extend);
        return to;
    }

    void all() {
        choose(ids.stream());
    }

    private void choose(Stream<Id> wanted) {
        List<Id> chosen = wanted.distinct().toList();
        if (!chosen.isEmpty()) {
            editor.choose(chosen);
        }
    }
}
