package snug.ui.panel;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snug.io.FileNames;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;
import snug.ui.session.Samples;

/** What an empty window shows: what to do, samples to try, and recent files. */
public final class Welcome extends VBox {
    private static final int RECENT = 4;
    private static final int PICTURE = 64;

    public Welcome(List<Action> opening, Consumer<String> openSample, List<Path> recent, Consumer<Path> openRecent) {
        setId("welcome");
        Label title = new Label(Text.of("welcome.title"));
        title.getStyleClass().add(Styles.TITLE_2);
        Label body = Controls.hint();
        body.setText(Text.of("welcome.body"));
        HBox buttons = row(opening.stream().map(Action::button).toList());
        buttons.getChildren().get(0).getStyleClass().add(Styles.ACCENT);
        VBox target = new VBox(title, body, buttons);
        target.getStyleClass().add("drop-target");
        getChildren()
                .addAll(
                        target,
                        new Label(Text.of("welcome.samples")),
                        row(Samples.SPRITES.stream()
                                .map(name -> sample(name, openSample))
                                .toList()));
        getChildren()
                .add(row(recent.stream()
                        .limit(RECENT)
                        .<ButtonBase>map(file -> {
                            Hyperlink link = new Hyperlink(FileNames.nameOf(file));
                            link.setMnemonicParsing(false);
                            link.setTooltip(new Tooltip(file.toString()));
                            link.setOnAction(event -> openRecent.accept(file));
                            return link;
                        })
                        .toList()));
    }

    private static HBox row(List<ButtonBase> buttons) {
        HBox row = new HBox(10, buttons.toArray(ButtonBase[]::new));
        row.setAlignment(Pos.CENTER);
        return row;
    }

    private static ButtonBase sample(String name, Consumer<String> open) {
        ImageView picture = new ImageView(new Image(
                Samples.resource(name).toExternalForm(),
                2 * PICTURE,
                2 * PICTURE,
                true,
                !name.equals("sword.png"),
                true));
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        picture.setPreserveRatio(true);
        Button button = Controls.describe(new Button("", picture), "sample." + FileNames.withoutExtension(name));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMinSize(PICTURE + 24, PICTURE + 24);
        button.setOnAction(event -> open.accept(name));
        return button;
    }
}
