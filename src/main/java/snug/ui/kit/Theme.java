package snug.ui.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Light or dark. */
public enum Theme {
    LIGHT,
    DARK;

    private static final ObjectProperty<Theme> CURRENT = new SimpleObjectProperty<>(DARK);

    /** For views that paint themselves. */
    public static ReadOnlyObjectProperty<Theme> current() {
        return CURRENT;
    }

    /** Snug's own styles, which go on every scene and dialog. */
    public static String stylesheet() {
        return Objects.requireNonNull(Theme.class.getResource("/snug/ui/snug.css"))
                .toExternalForm();
    }

    public void apply() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        CURRENT.set(this);
    }
}
