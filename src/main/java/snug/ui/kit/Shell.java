package snug.ui.kit;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import snug.editor.Change;
import snug.editor.Document;
import snug.editor.Editor;
import snug.editor.Preferences;

/** What every part of the window may use. */
public record Shell(
        Editor editor,
        Document document,
        Preferences preferences,
        Dialogs dialogs,
        Banners banners,
        Tasks tasks,
        Writes writes) {
    /** Runs now, and after each of these changes in the editor. */
    public void show(Runnable refresh, Change... changes) {
        editor.on(refresh, changes);
        refresh.run();
    }

    /** A switch that is remembered between runs. */
    public BooleanProperty remembered(String key, boolean atFirst) {
        BooleanProperty flag = new SimpleBooleanProperty(preferences.flag(key, atFirst));
        flag.addListener((source, before, now) -> preferences.put(key, now));
        return flag;
    }
}
