package snug.ui.panel;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import snug.editor.Change;
import snug.editor.Editor;
import snug.io.NaturalOrder;
import snug.io.Words;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** The project's sprites, to search, sort and choose from. */
public final class SpriteList extends VBox {
    private enum Order {
        ADDED,
        NAME,
        VERTICES,
        FAULTS
    }

    private final Editor editor;
    private final Thumbnails thumbnails;
    private final Troubles troubles;
    private final ListView<Id> list = Controls.describe(new ListView<>(), "sprites");
    private final CustomTextField search = Controls.describe(new CustomTextField(), "sprites.search");
    private final HBox header = new HBox(2);
    private final Set<Row> rows = Collections.newSetFromMap(new WeakHashMap<>());
    private Project shown = Project.EMPTY;

    private List<Id> chosenShown = List.of();
    private Order order = Order.ADDED;
    private boolean showing;

    public SpriteList(Shell shell, Thumbnails thumbnails, Troubles troubles, SpriteActions actions) {
        this.editor = shell.editor();
        this.thumbnails = thumbnails;
        this.troubles = troubles;
        search.setPromptText(Text.of("sprites.search"));
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.textProperty().addListener((source, before, now) -> arrange());
        search.setOnAction(event -> editor.choose(
                list.getItems().isEmpty()
                        ? editor.chosenSprites()
                        : List.of(list.getItems().get(0))));
        HBox.setHgrow(search, Priority.ALWAYS);
        header.getChildren().addAll(search, sortButton());
        header.getStyleClass().add("list-header");
        setUpList(actions);
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(header, list);
        getStyleClass().add("side-panel");
        setMinWidth(150);
        thumbnails.addListener(this::refreshRows);
        troubles.reasons().addListener((source, before, now) -> refreshRows());
        shell.show(this::refresh, Change.SPRITES, Change.CHOICE);
        editor.onOpened(search::clear);
    }

    public void focusSearch() {
        search.requestFocus();
    }

    /** What the search leaves, in the order shown. */
    public ObservableList<Id> listed() {
        return list.getItems();
    }

    /** A button beside the search, for as long as there are several sprites. */
    public void addButton(Node button) {
        header.getChildren().add(button);
        Runnable show = () -> Controls.show(button, editor.project().sprites().size() > 1);
        editor.on(show, Change.SPRITES);
        show.run();
    }

    private MenuButton sortButton() {
        List<Action> orders = Arrays.stream(Order.values())
                .map(choice -> new Action("sprites.order." + Words.of(choice), () -> {
                            order = choice;
                            arrange();
                            list.scrollTo(0);
                        })
                        .selectedWhen(() -> order == choice))
                .toList();
        MenuButton sort =
                Controls.describe(new MenuButton(null, new FontIcon(MaterialDesignS.SORT_VARIANT)), "sprites.order");
        sort.getItems().setAll(Controls.menuItems(List.of(orders)));
        sort.setOnShowing(event -> orders.forEach(Action::refresh));
        sort.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW);
        sort.setMinWidth(USE_PREF_SIZE);
        return sort;
    }

    private void setUpList(SpriteActions actions) {
        list.setTooltip(null);
        list.getStyleClass().addAll("sprite-list", Tweaks.EDGE_TO_EDGE);
        list.setFixedCellSize(Thumbnails.SIZE + 8);
        list.setCellFactory(view -> new Row());
        list.setPlaceholder(new Label(Text.of("sprites.none")));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedIndices().addListener((Observable source) -> {
            if (!showing) {
                // The list changes its selection in several steps.
                Platform.runLater(this::chosen);
            }
        });
        list.setContextMenu(new ContextMenu());
        actions.forList().forEach(action -> list.getContextMenu().getItems().add(action.menuItem()));
        list.getContextMenu().getItems().forEach(item -> item.setAccelerator(null));
        Controls.yieldToMenus(
                list,
                event -> Set.of(KeyCode.PAGE_UP, KeyCode.PAGE_DOWN, KeyCode.F2).contains(event.getCode()));
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE) {
                actions.remove().run();
                event.consume();
            }
        });
    }

    private void chosen() {
        List<Id> selected = new ArrayList<>(list.getSelectionModel().getSelectedItems());
        Id lead = list.getSelectionModel().getSelectedItem();
        if (selected.remove(lead)) {
            selected.add(0, lead);
        }
        if (selected.isEmpty()) {
            showChosen();
        } else if (!Set.copyOf(selected).equals(Set.copyOf(editor.chosenSprites()))) {
            editor.choose(selected);
        }
    }

    private void refresh() {
        Project project = editor.project();
        if (!project.equals(shown)) {
            boolean sameSprites = project.hasSpritesOf(shown);
            shown = project;
            // Rows stay where they are while their numbers change, so that none moves from under the pointer.
            if (!sameSprites) {
                arrange();
            }
            refreshRows();
        }
        if (!editor.chosenSprites().equals(chosenShown)) {
            showChosen();
        }
    }

    private void arrange() {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        Comparator<Sprite> comparator = switch (order) {
            case ADDED -> Comparator.comparingInt(unused -> 0);
            case NAME -> Comparator.comparing(Sprite::name, NaturalOrder::compare);
            case VERTICES ->
                Comparator.comparingInt((Sprite sprite) -> sprite.collider().vertexCount())
                        .reversed();
            case FAULTS ->
                Comparator.comparing(sprite -> !troubles.reasons().get().containsKey(sprite.id()));
        };
        showing = true;
        list.getSelectionModel().clearSelection();
        list.getItems()
                .setAll(shown.sprites().stream()
                        .filter(sprite -> sprite.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .sorted(comparator)
                        .map(Sprite::id)
                        .toList());
        showing = false;
        showChosen();
    }

    private void showChosen() {
        chosenShown = editor.chosenSprites();
        Set<Id> chosen = Set.copyOf(chosenShown);
        if (!chosen.equals(Set.copyOf(list.getSelectionModel().getSelectedItems()))) {
            int[] indices = IntStream.range(0, list.getItems().size())
                    .filter(i -> chosen.contains(list.getItems().get(i)))
                    .toArray();
            showing = true;
            list.getSelectionModel().clearSelection();
            if (indices.length > 0) {
                list.getSelectionModel().selectIndices(indices[0], indices);
                if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                    flow.scrollTo(indices[0]);
                }
            }
            showing = false;
        }
    }

    private void refreshRows() {
        rows.forEach(Row::refresh);
    }

    private final class Row extends ListCell<Id> {
        private final Thumbnail picture = new Thumbnail();
        private final Label name = new Label();
        private final Label count = new Label();
        private final FontIcon warning = new FontIcon(MaterialDesignA.ALERT);
        private final HBox content = new HBox(picture, name, warning, count);
        private final Tooltip tooltip = new Tooltip();

        Row() {
            rows.add(this);
            name.setMaxWidth(Double.MAX_VALUE);
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            HBox.setHgrow(name, Priority.ALWAYS);
            count.setMinWidth(USE_PREF_SIZE);
            count.getStyleClass().add("hint");
            warning.getStyleClass().add("trouble");
            content.getStyleClass().add("form-row");
            // Without a width of its own, a row fits the list and long names are shortened.
            setPrefWidth(0);
            setOnDragDetected(event -> {
                if (!isEmpty()) {
                    ClipboardContent names = new ClipboardContent();
                    names.putString(
                            shown
                                    .sprites(
                                            isSelected()
                                                    ? list.getSelectionModel().getSelectedItems()
                                                    : List.of(getItem()))
                                    .stream()
                                    .map(Sprite::name)
                                    .collect(Collectors.joining("\n")));
                    startDragAndDrop(TransferMode.COPY).setContent(names);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Id item, boolean empty) {
            super.updateItem(item, empty);
            refresh();
        }

        void refresh() {
            Sprite sprite = isEmpty() ? null : shown.sprite(getItem()).orElse(null);
            setGraphic(sprite == null ? null : content);
            setTooltip(sprite == null ? null : tooltip);
            if (sprite != null) {

                picture.setImage(thumbnails.of(sprite.art()));
                name.setText(sprite.name());
                count.setText(
                        sprite.collider().vertexCount() == 0
                                ? ""
                                : String.valueOf(sprite.collider().vertexCount()));
                Controls.show(warning, troubles.reasons().get().containsKey(sprite.id()));
                tooltip.setText(troubles.describe(sprite));
                setAccessibleText(tooltip.getText());
            }
        }
    }
}
