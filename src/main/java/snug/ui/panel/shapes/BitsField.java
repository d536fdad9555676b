package snug.ui.panel.shapes;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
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

    private final Consumer<IntUnaryOperator> onChange;
    private final Map<Integer, ToggleButton> switches = new TreeMap<>();
    private final GridPane grid = new GridPane(2, 2);
    private Map<Integer, String> names = Map.of();
    private @Nullable Integer shown;

    /** {@code onChange} gets a change to make to each shape's bits, as they may differ. */
    BitsField(String key, Consumer<IntUnaryOperator> onChange) {
        this.onChange = onChange;
        Controls.describe(this, key);
        setMaxWidth(Double.MAX_VALUE);
        setPrefWidth(120);
        setMnemonicParsing(false);
        getItems()
                .addAll(
                        new CustomMenuItem(grid, false),
                        item("physics.groups.all", () -> onChange.accept(bits -> bits | switchedBits())),
                        item("physics.groups.none", () -> onChange.accept(bits -> 0)));
        name(Map.of());
    }

    /** The game's names for groups, by number. A group beyond the first 16 has a switch only if it has a name. */
    void name(Map<Integer, String> given) {
        names = given;
        int columns = names.isEmpty() ? 4 : 2;
        switches.clear();
        grid.getChildren().clear();
        for (int group = 1; group <= Integer.SIZE; group++) {
            if (group <= GROUPS || names.containsKey(group)) {
                ToggleButton toggle = switchFor(group);
                grid.add(toggle, switches.size() % columns, switches.size() / columns);
                switches.put(group, toggle);
            }
        }
        display(shown);
    }

    /** Null is for shapes that differ. */
    void display(@Nullable Integer bits) {
        shown = bits;
        switches.forEach((group, toggle) -> toggle.setSelected(bits != null && (bits & bit(group)) != 0));
        if (bits == null) {
            setText(Text.of("physics.mixed"));
        } else if (bits == 0 || (bits & ALL) == ALL) {
            setText(Text.of(bits == 0 ? "physics.groups.none" : "physics.groups.all"));
        } else {
            setText(IntStream.rangeClosed(1, Integer.SIZE)
                    .filter(group -> (bits & bit(group)) != 0)
                    .mapToObj(this::label)
                    .collect(Collectors.joining(", ")));
        }
    }

    private ToggleButton switchFor(int group) {
        ToggleButton toggle = new ToggleButton(label(group));
        toggle.setId(getId() + "-" + group);
        toggle.setMnemonicParsing(false);
        toggle.setMinWidth(44);
        toggle.setMaxWidth(220);
        toggle.setAlignment(names.isEmpty() ? Pos.CENTER : Pos.CENTER_LEFT);
        toggle.setOnAction(event -> {
            boolean on = toggle.isSelected();
            onChange.accept(bits -> on ? bits | bit(group) : bits & ~bit(group));
        });
        return toggle;
    }

    private String label(int group) {
        return (group + " " + names.getOrDefault(group, "")).strip();
    }

    private int switchedBits() {
        return switches.keySet().stream().mapToInt(BitsField::bit).sum();
    }

    private static int bit(int group) {
        return 1 << (group - 1);
    }

    private static MenuItem item(String key, Runnable work) {
        return new Action(key, work).menuItem();
    }
}
