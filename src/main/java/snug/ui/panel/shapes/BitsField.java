package snug.ui.panel.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;

/** A set of collision groups, numbered from 1, as a drop-down grid of switches. */
final class BitsField extends MenuButton {
    private static final int GROUPS = 16;
    private static final int ALL = (1 << GROUPS) - 1;

    private final List<ToggleButton> switches = new ArrayList<>();

    /** {@code onChange} gets a change to make to each shape's bits, as they may differ. */
    BitsField(String key, Consumer<IntUnaryOperator> onChange) {
        Controls.describe(this, key);
        setMaxWidth(Double.MAX_VALUE);
        setPrefWidth(120);
        GridPane grid = new GridPane(2, 2);
        for (int group = 0; group < GROUPS; group++) {
            int bit = 1 << group;
            ToggleButton toggle = new ToggleButton(Integer.toString(group + 1));
            toggle.setId(getId() + "-" + (group + 1));
            toggle.setPrefWidth(44);
            toggle.setOnAction(event -> {
                boolean on = toggle.isSelected();
                onChange.accept(bits -> on ? bits | bit : bits & ~bit);
            });
            switches.add(toggle);
            grid.add(toggle, group % 4, group / 4);
        }
        getItems()
                .addAll(
                        new CustomMenuItem(grid, false),
                        item("physics.groups.all", () -> onChange.accept(bits -> ALL)),
                        item("physics.groups.none", () -> onChange.accept(bits -> 0)));
    }

    /** Null is for shapes that differ. */
    void display(@Nullable Integer bits) {
        for (int group = 0; group < GROUPS; group++) {
            switches.get(group).setSelected(bits != null && (bits >> group & 1) == 1);
        }
        if (bits == null) {
            setText(Text.of("physics.mixed"));
        } else if (bits == 0 || (bits & ALL) == ALL) {
            setText(Text.of(bits == 0 ? "physics.groups.none" : "physics.groups.all"));
        } else {
            setText(IntStream.range(0, Integer.SIZE)
                    .filter(group -> (bits >> group & 1) == 1)
                    .mapToObj(group -> Integer.toString(group + 1))
                    .collect(Collectors.joining(", ")));
        }
    }

    private static MenuItem item(String key, Runnable work) {
        return new Action(key, work).menuItem();
    }
}
