package snug.collider;

import java.util.List;
import snug.geometry.Point;
import snug.project.Sprite;

/** A sprite's shapes in an engine's coordinates. */
public record Collider(Sprite sprite, Placement placement, int decimals, List<Part> parts) {
    /** A point of the sprite, as it is written. */
    public Point place(Point inSprite) {
        return placement.transform().apply(inSprite).rounded(decimals);
    }

    public Point pivot() {
        return place(sprite.pivot());
    }
}
