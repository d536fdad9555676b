package snug.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snug.ui.kit.Action;
import snug.ui.kit.Shell;

/** The middle of the window: the sprite list, the view in use with banners above it, and that view's side panel. */
final class Workspace extends SplitPane {
    /** What a view puts in the middle and at the side. {@code onShown} hears when it comes and goes. */
    record View(Node centre, Node side, Consumer<Boolean> onShown) {}

    private final Shell shell;
    private final Node list;
    private final Supplier<Node> welcome;
    private final StackPane centre = new StackPane();
    private final StackPane side = new StackPane();
    private final VBox middle;
    private final Map<String, Supplier<View>> makers = new LinkedHashMap<>();
    private final Map<String, View> views = new HashMap<>();
    private final List<Action> switches = new ArrayList<>();
    private String chosen = "";
    private @Nullable View shown;

    Workspace(Shell shell, Node list, Supplier<Node> welcome) {
        this.shell = shell;
        this.list = list;
        this.welcome = welcome;
        middle = new VBox(shell.banners(), centre);
        middle.setMinWidth(200);
        centre.setMinHeight(0);
        VBox.setVgrow(centre, Priority.ALWAYS);
        setResizableWithParent(list, false);
        setResizableWithParent(side, false);
        getItems().add(middle);
        shell.editor().addListener(this::refresh);
    }

    /** The view is built when it is first shown. The first one added is the one that the window starts in. */
    void addView(String key, String shortcut, Supplier<View> maker) {
        makers.put(key, maker);
        chosen = chosen.isEmpty() ? key : chosen;
        switches.add(new Action(key, () -> choose(key))
                .shortcut(shortcut)
                .selectedWhen(() -> shows(key))
                .enabledWhen(() -> shown != null));
    }

    List<Action> switches() {
        return switches;
    }

    boolean shows(String key) {
        return chosen.equals(key);
    }

    void choose(String key) {
        chosen = key;
        refresh();
        shell.editor().announce();
    }

    void refresh() {
        View wanted = shell.editor().project().sprites().isEmpty()
                ? null
                : views.computeIfAbsent(
                        chosen, key -> Objects.requireNonNull(makers.get(key)).get());
        View before = shown;
        if (Objects.equals(wanted, before) && !centre.getChildren().isEmpty()) {
            return;
        }
        shown = wanted;
        if (wanted == null) {
            rememberLayout(before != null);
            centre.getChildren().setAll(welcome.get());
            getItems().setAll(middle);
        } else {
            centre.getChildren().setAll(wanted.centre());
            side.getChildren().setAll(wanted.side());
            if (before == null) {
                getItems().setAll(list, middle, side);
                placeDividers();
            }
        }
        Optional.ofNullable(before).ifPresent(view -> view.onShown().accept(false));
        Optional.ofNullable(wanted).ifPresent(view -> view.onShown().accept(true));
    }

    void rememberLayout() {
        rememberLayout(shown != null);
    }

    private void rememberLayout(boolean withPanels) {
        if (withPanels && side.getWidth() > 0) {
            shell.preferences().put("layout.list", list.getLayoutBounds().getWidth());
            shell.preferences().put("layout.side", side.getWidth());
        }
    }

    private void placeDividers() {
        double width = getWidth() > 0 ? getWidth() : shell.preferences().number("window.width", MainWindow.WIDTH);
        setDividerPositions(
                shell.preferences().number("layout.list", 210) / width,
                1 - shell.preferences().number("layout.side", 304) / width);
    }
}
