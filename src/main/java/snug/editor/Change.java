package snug.editor;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** What the editor tells its listeners of. */
public enum Change {
    /** Anything that the project file holds. */
    PROJECT,
    /** Any sprite or character. */
    SPRITES,
    /** Which sprites are chosen, or which layer is in hand. */
    CHOICE,
    /** The sprite on the canvas, in any way, or the layer in hand. */
    SHOWN,
    SELECTION,
    /** A drag ended, or tracing began or caught up. */
    ACTIVITY,
    /** The project's file, or whether it is saved. */
    FILE,
    /** The view in use. */
    VIEW;

    static Set<Change> between(Snapshot before, Snapshot now) {
        Set<Change> changes = EnumSet.noneOf(Change.class);
        boolean choice =
                !before.sprites().equals(now.sprites()) || !before.layer().equals(now.layer());
        Map.of(
                        PROJECT,
                        !before.project().equals(now.project()),
                        SPRITES,
                        !before.project().cast().equals(now.project().cast()),
                        CHOICE,
                        choice,
                        SHOWN,
                        choice || !before.sprite().equals(now.sprite()),
                        SELECTION,
                        !before.selection().equals(now.selection()),
                        ACTIVITY,
                        !before.untraced().equals(now.untraced()))
                .forEach((change, happened) -> {
                    if (happened) {
                        changes.add(change);
                    }
                });
        return changes;
    }
}
