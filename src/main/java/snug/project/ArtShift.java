package snug.project;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.outline.ExactOutline;

/** Works out, without the old pixels, how art has moved or been scaled on its canvas. */
public final class ArtShift {
    /** A less likely move must leave at most this share of a likelier one's misfit. */
    private static final double CLEARLY_BETTER = 0.7;

    private static final double GOOD_FIT = 0.45;
    private static final double NO_FIT = 0.75;
    /** A box fits any box once it is stretched, so fewer probes than this prove no scaling. */
    private static final int TELLING_PROBES = 9;
    /** As a share of the art's size. */
    private static final double NEAR_A_SIDE = 0.1;

    private ArtShift() {}

    public static boolean isSamePicture(Art before, Art now) {
        return before.fingerprint() != null
                && now.fingerprint() != null
                && before.fingerprint().hash().equals(now.fingerprint().hash());
    }

    public static boolean isResize(Transform move) {
        return move.xx() != 1 || move.yy() != 1;
    }

    /** What takes the sprite's shapes to its new art: a scaling, or a shift of whole pixels. Empty when nothing fits. */
    public static Optional<Transform> move(Sprite sprite, Art now, Supplier<ExactOutline> outline) {
        Art before = sprite.art();
        Transform withCanvas = Transform.between(before.bounds(), now.bounds());
        Transform withArt = Transform.between(before.visible(), now.visible());
        // A cell changes its size only when its whole sheet was found to be scaled.
        if (before.source().sheet() != null && now.source().sheet() != null && isResize(withCanvas)) {
            return Optional.of(withCanvas);
        }
        if (isSamePicture(before, now) || (isResize(withCanvas) && !isResize(withArt))) {
            return Optional.of(Transform.translation(corner(now.visible()).minus(corner(before.visible()))));
        }
        Alignment alignment = new Alignment(sprite, outline.get());
        boolean telling = alignment.probeCount() >= TELLING_PROBES;
        boolean grew = isResize(withCanvas) && grewWithCanvas(before, now, withCanvas);
        if (grew && (!telling || alignment.misfit(withCanvas) < GOOD_FIT)) {
            return Optional.of(withCanvas);
        }
        Transform shift = shift(before, now, alignment);
        double shifted = alignment.misfit(shift);
        // Drawn shapes need not lie on the art, so only a close fit of theirs is more than chance.
        boolean fits = shifted <= (sprite.shapes().stream().anyMatch(Shape::traced) ? NO_FIT : GOOD_FIT);
        if (!isResize(withCanvas)) {
            return Optional.of(fits ? shift : Transform.IDENTITY);
        }
        if (grew && shifted >= Math.min(GOOD_FIT, CLEARLY_BETTER * alignment.misfit(withCanvas))) {
            return Optional.of(withCanvas);
        }
        return Stream.of(withCanvas, withArt)
                .filter(move -> telling && Double.isFinite(move.determinant()) && move.determinant() > 0)
                .filter(move -> alignment.misfit(move) < Math.min(GOOD_FIT, CLEARLY_BETTER * shifted))
                .min(Comparator.comparingDouble(alignment::misfit))
                .or(() -> Optional.of(shift).filter(unused -> fits));
    }

    /** For art that no move fits. Hand work stays where it is; without any, the pivot keeps its share of the canvas. */
    public static Transform guess(Sprite sprite, Art now) {
        Point pivot = Transform.between(sprite.art().bounds(), now.bounds()).apply(sprite.pivot());
        return !sprite.collider().hasHandWork()
                ? Transform.translation(pivot.minus(sprite.pivot()).rounded(0))
                : Transform.IDENTITY;
    }

    /** Whether a shape lies by a side of the visible art that has shifted by more than the move explains. */
    public static boolean isOutgrown(Bounds shape, Art before, Art now, Transform move) {
        Bounds was = before.visible().ring().map(move::apply).bounds();
        Bounds is = now.visible();
        double slack = Math.max(1, 3 * Math.abs(move.scale() - 1));
        Bounds near = shape.grown(Math.max(4, NEAR_A_SIDE * Math.max(was.width(), was.height())));
        return (Math.abs(was.minX() - is.minX()) > slack && near.minX() <= Math.max(was.minX(), is.minX()))
                || (Math.abs(was.minY() - is.minY()) > slack && near.minY() <= Math.max(was.minY(), is.minY()))
                || (Math.abs(was.maxX() - is.maxX()) > slack && near.maxX() >= Math.min(was.maxX(), is.maxX()))
                || (Math.abs(was.maxY() - is.maxY()) > slack && near.maxY() >= Math.min(was.maxY(), is.maxY()));
    }

    /** Whether the visible art grew or shrank in step with its canvas, on every side. */
    private static boolean grewWithCanvas(Art before, Art now, Transform scaling) {
        double x = scaling.xx();
        double y = scaling.yy();
        Bounds was = before.visible();
        Bounds is = now.visible();
        boolean grewVisibly = Math.abs(is.width() - was.width()) + Math.abs(is.height() - was.height())
                > 0.5 * (Math.abs(x - 1) * was.width() + Math.abs(y - 1) * was.height());
        Bounds expected = was.ring().map(scaling::apply).bounds();
        double slack = 1 + 3 * Math.max(1, Math.max(x, y));
        // Art that fills its canvas looks scaled whenever one side is cropped or drawn longer.
        return x != 1
                && y != 1
                && grewVisibly
                && is.ring().points().stream().allMatch(expected.grown(slack)::contains)
                && expected.ring().points().stream().allMatch(is.grown(slack)::contains);
    }

    /** Art mostly keeps one of its sides, or its place by a side or the middle of the canvas. Else it lies between. */
    private static Transform shift(Art before, Art now, Alignment alignment) {
        Point near = corner(now.visible()).minus(corner(before.visible()));
        Point far = new Point(
                now.visible().maxX() - before.visible().maxX(),
                now.visible().maxY() - before.visible().maxY());
        boolean sameCanvas = before.bounds().equals(now.bounds());
        Transform best = Transform.IDENTITY;
        // On a canvas of the same size, staying put is the likeliest by far.
        double least = alignment.misfit(best) * (sameCanvas ? 0.5 : 1);
        for (double x : shifts(near.x(), far.x(), now.width() - before.width())) {
            for (double y : shifts(near.y(), far.y(), now.height() - before.height())) {
                Transform tried = Transform.translation(new Point(x, y));
                double misfit = alignment.misfit(tried);
                if (misfit < least) {
                    least = misfit;
                    best = tried;
                }
            }
        }
        Transform found = sameCanvas ? best : alignment.search(Bounds.around(List.of(near, far)));
        return alignment.misfit(found) < Math.min(GOOD_FIT, CLEARLY_BETTER * least) ? found : best;
    }

    private static double[] shifts(double nearSide, double farSide, int growth) {
        return DoubleStream.of(0, nearSide, farSide, Math.floorDiv(growth, 2), growth)
                .distinct()
                .toArray();
    }

    private static Point corner(Bounds bounds) {
        return new Point(bounds.minX(), bounds.minY());
    }
}
