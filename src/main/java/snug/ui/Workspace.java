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
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.ui.kit.Action;
import snug.ui.kit.Shell;

/** The middle of the window: the sprite list, the view in use with banners above it, and that view's side panel. */
final class Workspace extends SplitPane {
    /** What a view puts in the middle and at the side. {@code onShown} hears when it comes and goes. */
    record View(Node centre, Node side, Consumer<Boolean> onShown) {}

    /** Room for a tool's options, or an animation's controls, in one row. */
    private static final double LEAST_MIDDLE = 540;

    private static final double SIDE = 304;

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
        middle.setMinWidth(LEAST_MIDDLE);
        centre.setMinHeight(0);
        VBox.setVgrow(centre, Priority.ALWAYS);
        setResizableWithParent(list, false);
        setResizableWithParent(side, false);
        side.setMinWidth(SIDE);
        getItems().add(middle);
        widthProperty().addListener((source, before, now) -> placeDividers());
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::rememberDividers);
        shell.editor().on(this::refresh, Change.SPRITES, Change.FILE, Change.VIEW);
    }

    /** The view is built when it is first shown. The first one added is the one that the window starts in. */
    Action addView(String key, String shortcut, Supplier<View> maker) {
        makers.put(key, maker);
        chosen = chosen.isEmpty() ? key : chosen;
        Action action = new Action(key, () -> choose(key))
                .shortcut(shortcut)
                .selectedWhen(() -> shows(key))
                .enabledWhen(() -> shown != null);
        switches.add(action);
        return action;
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
        shell.editor().announce(Change.VIEW);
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

    /** Only the artist's drags count, and not the squeezing of a window that is small for a moment. */
    private void rememberDividers(MouseEvent release) {
        if (shown != null
                && release.getTarget() instanceof Node target
                && getChildren().contains(target.getParent() instanceof SplitPane ? target : target.getParent())) {
            shell.preferences().put("layout.list", getDividerPositions()[0] * getWidth());
            shell.preferences().put("layout.side", (1 - getDividerPositions()[1]) * getWidth());
        }
    }

    /** In a narrow window the list gives way first. */
    private void placeDividers() {
        double width = Math.max(1, getWidth());
        double sideWidth = shell.preferences().number("layout.side", SIDE);
        double listWidth = Math.min(shell.preferences().number("layout.list", 230), width - sideWidth - LEAST_MIDDLE);
        setDividerPositions(Math.max(0, listWidth) / width, 1 - sideWidth / width);
    }
}
