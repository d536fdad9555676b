package snug.ui.kit;

import snug.editor.Document;
import snug.editor.Editor;
import snug.editor.Preferences;

/** What every part of the window may use. */
public record Shell(
        Editor editor, Document document, Preferences preferences, Dialogs dialogs, Banners banners, Tasks tasks) {
    /** Runs now, and after every change in the editor. */
    public void onChange(Runnable refresh) {
        editor.addListener(refresh);
        refresh.run();
    }

    /** A switch that is remembered between runs. */
    public javafx.beans.property.BooleanProperty remembered(String key, boolean atFirst) {
        javafx.beans.property.BooleanProperty flag =
                new javafx.beans.property.SimpleBooleanProperty(preferences.flag(key, atFirst));
        flag.addListener((source, before, now) -> preferences.put(key, now));
        return flag;
    }
}
