package snug.ui.canvas;

import org.jspecify.annotations.Nullable;
import snug.editor.Viewport;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Sprite;

/** Keeps the view of a sprite steady: a new pivot leaves the art still, and a new pose leaves the pivot still. */
final class Camera {
    /** A point this near the canvas's border, in screen units, may lie under the controls there. */
    private static final double EDGE = 40;

    private final Viewport viewport = new Viewport();
    private @Nullable Sprite sprite;
    private double width;
    private double height;

    /** Until the artist zooms or pans, the sprite stays fitted as the window changes size. */
    private boolean fitted = true;

    Viewport viewport() {
        return viewport;
    }

    Transform view(@Nullable Sprite shown) {
        return shown == null ? viewport.toScreen() : shown.posed().then(viewport.toScreen());
    }

    void follow(@Nullable Sprite next) {
        Sprite before = sprite;
        sprite = next;
        if (next == null) {
            return;
        }
        boolean same = before != null && before.name().equals(next.name());
        if (before != null
                && before.art().bounds().equals(next.art().bounds())
                && (same || before.pose().equals(next.pose()))) {
            viewport.panBy(view(before).applyToOffset(next.pivot().minus(before.pivot())));
        } else if (!same) {
            fit();
        }
    }

    void resize(double newWidth, double newHeight) {
        if (newWidth == width && newHeight == height) {
            return;
        }
        viewport.panBy(
                new Point(newWidth - width, newHeight - height).times(0.5).rounded(0));
        width = newWidth;
        height = newHeight;
        if (fitted) {
            fit();
        }
    }

    void fit() {
        fitted = true;
        if (sprite != null) {
            viewport.fit(sprite.art().bounds().ring().map(sprite.posed()::apply).bounds(), width, height);
        }
    }

    /** The artist has made the view their own. */
    void hold() {
        fitted = false;
    }

    void zoomBy(double factor) {
        hold();
        viewport.zoomAt(centre(), factor);
    }

    void centreOn(Point inSprite) {
        hold();
        viewport.panBy(centre().minus(view(sprite).apply(inSprite)));
    }

    void actualSize() {
        zoomBy(1 / viewport.zoom());
        Point corner = view(sprite).apply(Point.ORIGIN);
        viewport.panBy(corner.rounded(0).minus(corner));
    }

    void bringIntoView(Point inSprite) {
        if (!new Bounds(0, 0, width, height).grown(-EDGE).contains(view(sprite).apply(inSprite))) {
            centreOn(inSprite);
        }
    }

    private Point centre() {
        return new Point(width / 2, height / 2);
    }
}
