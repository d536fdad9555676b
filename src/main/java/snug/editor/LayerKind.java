package snug.editor;

import snug.project.Layer;
import snug.project.Sprite;

/** Which of a sprite's layers the tools and sliders work on. */
public enum LayerKind {
    COLLIDER,
    MESH;

    public Layer of(Sprite sprite) {
        return this == MESH ? sprite.mesh() : sprite.collider();
    }

    Sprite with(Sprite sprite, Layer layer) {
        return this == MESH ? sprite.withMesh(layer) : sprite.withCollider(layer);
    }
}
