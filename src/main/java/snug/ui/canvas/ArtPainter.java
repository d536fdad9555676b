package snug.ui.canvas;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.io.Numbers;

/** Paints the art of any number of sprites, of any size, without waiting for a file. Missing art paints nothing. */
public final class ArtPainter {
    /** From this zoom on, pixels are squares. */
    private static final double CRISP_ZOOM = 2;

    private final TileCache tiles;

    /** {@code repaint} is called on the UI thread when there is more to paint. */
    public ArtPainter(ArtLibrary library, Runnable repaint) {
        tiles = new TileCache(library, repaint);
    }

    /** Replaces the transform of {@code g} while it paints, and keeps its alpha. */
    public void paint(GraphicsContext g, ArtSource source, Transform spriteToScreen) {
        Tile.Picture picture = tiles.picture(source).orElse(null);
        if (picture == null) {
            return;
        }
        Bounds visible = Pen.visible(g, spriteToScreen);
        double zoom = spriteToScreen.scale();
        int step = Integer.highestOneBit((int) Math.max(1, Math.min(1 << 12, 0.9 / zoom)));
        int span = Tile.SIZE * step;
        g.save();

        for (int row = (int) Math.max(0, visible.minY() / span);
                row < Math.min(visible.maxY(), picture.height()) / span;
                row++) {
            for (int column = (int) Math.max(0, visible.minX() / span);
                    column < Math.min(visible.maxX(), picture.width()) / span;
                    column++) {
                g.setImageSmoothing(zoom < CRISP_ZOOM && zoom != 1);
                paint(g, new Tile(picture, step, column, row), visible, spriteToScreen);
            }
        }
        g.restore();
    }

    /** Only what is in view is drawn, as renderers lose precision on a picture far larger than the screen. */
    private void paint(GraphicsContext g, Tile wanted, Bounds visible, Transform toScreen) {
        Tile tile = tiles.image(wanted) != null ? wanted : wanted.picture().whole();
        Image image = tiles.image(tile);
        Bounds area = wanted.area();
        int step = wanted.step();
        double x = Math.max(area.minX(), Math.floor(visible.minX() / step) * step);
        double y = Math.max(area.minY(), Math.floor(visible.minY() / step) * step);
        double width = Math.min(area.maxX(), Math.ceil(visible.maxX() / step) * step) - x;
        double height = Math.min(area.maxY(), Math.ceil(visible.maxY() / step) * step) - y;
        if (image != null && width > 0 && height > 0) {
            double share = 1.0 / tile.step();
            Point corner = new Point(x - tile.area().minX(), y - tile.area().minY()).times(share);
            Bounds part = new Bounds(x, y, x + width, y + height);
            Transform frame = wanted.isWhole() || !isUpright(toScreen) ? toScreen : turnOf(toScreen);
            Bounds to = wanted.isWhole() ? part : joined(part, toScreen);
            Pen.transform(g, frame);
            g.drawImage(
                    image,
                    corner.x(),
                    corner.y(),
                    width * share,
                    height * share,
                    to.minX(),
                    to.minY(),
                    to.width(),
                    to.height());
        }
    }

    /**
     * Two tiles that each cover part of a screen pixel let the backdrop through. So they meet between pixels, or on turned
     * art overlap by one.
     */
    private static Bounds joined(Bounds part, Transform toScreen) {
        return isUpright(toScreen)
                ? part.ring()
                        .map(corner -> turnOf(toScreen)
                                .inverse()
                                .apply(toScreen.apply(corner).rounded(0)))
                        .bounds()
                : part.grown(0.75 / toScreen.scale());
    }

    private static boolean isUpright(Transform toScreen) {
        return Math.abs(toScreen.xx() * toScreen.yx()) + Math.abs(toScreen.xy() * toScreen.yy()) < 1e-9;
    }

    /** Its flips and quarter turns alone, under which whole numbers stay whole in the renderer's floats. */
    private static Transform turnOf(Transform upright) {
        return new Transform(sign(upright.xx()), sign(upright.xy()), 0, sign(upright.yx()), sign(upright.yy()), 0);
    }

    private static double sign(double factor) {
        return Math.signum(Numbers.rounded(factor, 6));
    }
}
