package snug.ui.kit;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;

/** The colour of solid outlines. Red art wants another; none is a role's colour, or the amber of a fault. */
public enum OutlineColour {
    RED("#ff2d3d"),
    LIME("#c4ff1f"),
    WHITE("#ffffff"),
    VIOLET("#8a2bff");

    private static final ObjectProperty<OutlineColour> CURRENT = new SimpleObjectProperty<>(RED);

    private final String web;

    OutlineColour(String web) {
        this.web = web;
    }

    public static ObjectProperty<OutlineColour> current() {
        return CURRENT;
    }

    public Color colour() {
        return Color.web(web);
    }
}
