package snug.ui.panel;

import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A sprite's small picture, on a grey tile that shows white and black art alike. */
final class Thumbnail extends StackPane {
    private final ImageView picture = new ImageView();

    Thumbnail() {
        picture.setFitWidth(Thumbnails.SIZE);
        picture.setFitHeight(Thumbnails.SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getStyleClass().add("thumbnail");
        getChildren().add(picture);
    }

    void setImage(@Nullable Image image) {
        picture.setImage(image);
    }
}
