package snug.ui.canvas;

import javafx.scene.canvas.GraphicsContext;
import snug.geometry.Transform;
import snug.project.Sprite;

/** Something painted over the art and under the outline. {@code g} comes with an identity transform. */
@FunctionalInterface
public interface Overlay {
    void paint(GraphicsContext g, Sprite sprite, Transform spriteToScreen);
}
