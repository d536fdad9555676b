package snug.ui.kit;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
    /** Runs now, and after every change in the editor. */
    public void onChange(Runnable refresh) {
        editor.addListener(refresh);
        refresh.run();
    }

    /** A switch that is remembered between runs. */
    public BooleanProperty remembered(String key, boolean atFirst) {
        BooleanProperty flag = new SimpleBooleanProperty(preferences.flag(key, atFirst));
        flag.addListener((source, before, now) -> preferences.put(key, now));
        return flag;
    }
}
