package snug.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Menu;
import snug.editor.Change;
import snug.editor.Editor;
import snug.editor.Preferences;
import snug.io.Words;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.OutlineColour;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;

/** The theme, the outline's colour and the language, as the artist last chose them. */
final class Appearance {
    private enum Language {
        ENGLISH(Locale.ROOT),
        CHINESE(Locale.SIMPLIFIED_CHINESE);

        final Locale locale;

        Language(Locale locale) {
            this.locale = locale;
        }
    }

    private final Preferences preferences;

    /** Applies both, so it comes before any view is built. */
    Appearance(Preferences preferences) {
        this.preferences = preferences;
        Text.use(language().locale);
        preferences
                .text("theme")
                .flatMap(word -> Words.choice(Theme.class, word))
                .orElse(Theme.DARK)
                .apply();
        OutlineColour.current()
                .set(preferences
                        .text("outline")
                        .flatMap(word -> Words.choice(OutlineColour.class, word))
                        .orElse(OutlineColour.RED));
    }

    Action themeAction() {
        return new Action("view.dark", () -> {
                    Theme other = Theme.current().get() == Theme.DARK ? Theme.LIGHT : Theme.DARK;
                    other.apply();
                    preferences.put("theme", Words.of(other));
                })
                .selectedWhen(() -> Theme.current().get() == Theme.DARK)
                .shortcut("Shortcut+Shift+T");
    }

    Menu outlineMenu(Editor editor) {
        return Controls.menu(
                "menu.outline",
                List.of(Arrays.stream(OutlineColour.values())
                        .map(colour -> new Action("outline." + Words.of(colour), () -> {
                                    OutlineColour.current().set(colour);
                                    preferences.put("outline", Words.of(colour));
                                    editor.announce(Change.VIEW);
                                })
                                .selectedWhen(() -> OutlineColour.current().get() == colour))
                        .toList()));
    }

    Menu languageMenu(Shell shell) {
        return Controls.menu(
                "menu.language",
                List.of(Arrays.stream(Language.values())
                        .map(language -> new Action("language." + Words.of(language), () -> {
                                    preferences.put("language", Words.of(language));
                                    preferences.save();
                                    shell.banners().inform("language", Text.of("language.restart"));
                                })
                                .selectedWhen(() -> language() == language))
                        .toList()));
    }

    private Language language() {
        return preferences
                .text("language")
                .flatMap(word -> Words.choice(Language.class, word))
                .orElse(Locale.getDefault().getLanguage().equals("zh") ? Language.CHINESE : Language.ENGLISH);
    }
}
