package snug.ui.manual;

import atlantafx.base.theme.Styles;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;

/** The manual in a window of its own. It needs no network and no browser. */
public final class ManualWindow extends Stage {
    private final ScrollPane reading = new ScrollPane();
    private final ListView<String> contents = Controls.describe(new ListView<>(), "manual.pages");
    private String shown = "";

    public ManualWindow(Window owner) {
        List<Manual.Page> pages = Manual.pages();
        Map<String, String> titles = new LinkedHashMap<>();
        pages.forEach(page -> titles.put(page.path(), page.title()));
        contents.setTooltip(null);
        contents.getItems().setAll(titles.keySet());
        contents.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String path, boolean empty) {
                super.updateItem(path, empty);
                setText(empty || path == null ? null : titles.get(path));
            }
        });
        contents.getSelectionModel().selectedItemProperty().addListener((source, before, path) -> {
            if (path != null && !path.equals(shown)) {
                open(URI.create(path));
            }
        });
        contents.getStyleClass().add(Styles.DENSE);
        TextField search = Controls.describe(new TextField(), "manual.search");
        search.setPromptText(Text.of("manual.search"));
        search.textProperty()
                .addListener((source, before, now) -> contents.getItems()
                        .setAll(pages.stream()
                                .filter(page -> page.text()
                                        .toLowerCase(Locale.ROOT)
                                        .contains(now.strip().toLowerCase(Locale.ROOT)))
                                .map(Manual.Page::path)
                                .toList()));
        VBox.setVgrow(contents, Priority.ALWAYS);
        VBox side = new VBox(8, search, contents);
        side.getStyleClass().add("list-header");
        reading.setFitToWidth(true);
        setScene(new Scene(new BorderPane(reading, null, null, null, side), 1040, 720));
        getScene().getStylesheets().add(Theme.stylesheet());
        setTitle(Text.of("manual.title"));
        initOwner(owner);
        open(URI.create(Manual.FIRST));
    }

    private void open(URI place) {
        shown = place.getPath();
        PageView page = new PageView(Manual.page(shown), this::open);
        reading.setContent(page);
        contents.getSelectionModel().clearAndSelect(contents.getItems().indexOf(shown));
        reading.applyCss();
        reading.layout();
        double hidden = page.getHeight() - reading.getViewportBounds().getHeight();
        reading.setVvalue(
                hidden <= 0
                        ? 0
                        : page.heading(place.getFragment())
                                        .map(Region::getLayoutY)
                                        .orElse(0.0)
                                / hidden);
    }
}
