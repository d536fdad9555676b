package snug.ui.panel;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import snug.editor.Change;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** The column of settings: the sliders, and under them the rest in sections that start collapsed. */
public final class Inspector extends ScrollPane {
    private final Shell shell;
    private final VBox column = new VBox();

    public Inspector(Shell shell, Node sliders) {
        this.shell = shell;
        column.getChildren().add(sliders);
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);

        setId("inspector");
        getStyleClass().add("side-panel");
        shell.show(() -> column.setDisable(shell.editor().chosenSprites().isEmpty()), Change.CHOICE);
    }

    /** The content is built when the section is first opened. */
    public Inspector section(String key, Supplier<Node> content) {
        TitledPane section = Controls.describe(new TitledPane(Text.of(key), null), key);
        section.setTooltip(null);
        section.setAnimated(false);
        section.setExpanded(false);
        section.getStyleClass().add(Styles.DENSE);
        section.expandedProperty().addListener((source, before, open) -> {
            shell.preferences().put(key, open);
            if (section.getContent() == null) {
                section.setContent(content.get());
            }
            section.getContent().setVisible(open);
        });
        section.setExpanded(shell.preferences().flag(key, false));
        column.getChildren().add(section);
        return this;
    }

    /** Puts a view's own settings above the sliders, or takes them away again. */
    public void showAbove(Node settings, boolean shown) {
        column.getChildren().remove(settings);
        if (shown) {
            column.getChildren().add(0, settings);
        }
    }
}
