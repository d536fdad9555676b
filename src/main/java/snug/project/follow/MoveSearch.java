package snug.project.follow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.image.Silhouette;
import snug.project.Art;
import snug.project.Sprite;
import snug.project.Vertex;

/** Lays the old mask on the new art in each way that artists move art, from the likeliest on. */
final class MoveSearch {
    /** Misfits that are closer than this do not tell two moves apart. */
    private static final double MARGIN = 0.02;

    private static final double CLOSE_FIT = 0.1;
    private static final double LOOSE_FIT = 0.3;
    private static final double NO_FIT = 0.5;
    /** A crop seldom leaves less than this share of both sides. */
    private static final double LEAST_CROP = 0.7;
    /** Moves that differ by less than this share of the art's size, and half a pixel, are as one. */
    private static final double PRECISION = 0.005;

    private static final int STEPS = 24;

    private final Sprite sprite;
    private final Art before;
    private final Art now;
    private final AlphaMap alpha;
    private final OldOutline outline;
    private final Predicate<Point> solid;
    private final boolean sameCanvas;
    private final boolean standIn;
    private final Map<Transform, Double> misfits = new HashMap<>();
    private Transform best = Transform.IDENTITY;

    MoveSearch(Sprite sprite, Art now, AlphaMap alpha) {
        this.sprite = sprite;
        this.now = now;
        before = sprite.art();
        outline = OldOutline.of(sprite);
        this.alpha = alpha;
        solid = alpha.above(Silhouette.SOLID);
        sameCanvas = before.bounds().equals(now.bounds());
        standIn = before.mask() == null;
    }

    Registration best() {
        Transform withCanvas = Transform.between(before.bounds(), now.bounds());
        // Shapes need not lie on the art, so for a stand-in the bounds speak for a resize, unless a crop might explain
        // them.
        boolean inStep = !sameCanvas
                && keptInStep(withCanvas)
                && (!standIn || withCanvas.scale() > 1 || withCanvas.scale() < LEAST_CROP);
        if (inStep) {
            misfits.put(withCanvas, Math.min(misfit(withCanvas), standIn ? LOOSE_FIT : 1));
            best = withCanvas;
        }
        shift(1);
        if (!sameCanvas && misfit(best) > (inStep ? LOOSE_FIT : CLOSE_FIT)) {
            Transform withArt = Transform.between(before.visible(), now.visible());
            DoubleStream.of(withCanvas.xx(), withCanvas.yy(), withArt.xx(), withArt.yy())
                    .flatMap(scale -> DoubleStream.of(Math.rint(scale), Math.rint(4 * scale) / 4, scale))
                    .filter(scale -> scale > 0 && Double.isFinite(scale))
                    .forEach(this::shift);
            List.of(withCanvas, withArt).forEach(this::offer);
        }
        boolean scaledStandIn = standIn && best.scale() != 1;
        boolean doubtful = hasRival() || (scaledStandIn && !(inStep && best.equals(withCanvas)));
        double confidence = (1 - misfit(best)) * (doubtful ? 0.5 : 1);
        if (misfit(best) > NO_FIT || (sameCanvas && confidence < Registration.SURE)) {
            // Hand work stays where it is; without any, the pivot keeps its share of the canvas.
            Point shift = withCanvas.apply(sprite.pivot()).minus(sprite.pivot()).rounded(0);
            return !sprite.collider().hasHandWork()
                    ? new Registration(Transform.translation(shift), 0, List.of())
                    : Registration.NONE;
        }
        // A stand-in differs from the art at every edit, so it shows no changes under a resize, and is only just sure.
        return scaledStandIn
                ? new Registration(best, Math.min(confidence, Registration.SURE), List.of())
                : new Registration(
                        best,
                        confidence,
                        Stream.concat(outline.changes(best, alpha), croppedPins())
                                .toList());
    }

    /** The mask may have missed the thin limb that a pin was on. */
    private Stream<Circle> croppedPins() {
        return sprite.shapes().stream()
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour ->
                        contour.vertices().stream().filter(Vertex::pinned).map(Vertex::at))
                .filter(pin ->
                        before.bounds().contains(pin) && !now.bounds().grown(1).contains(best.apply(pin)))
                .map(pin -> new Circle(pin, 1));
    }

    /** Whether the canvas kept its proportions, and the visible art its place on it, but for the blur of resampling. */
    private boolean keptInStep(Transform scaling) {
        return Math.abs(scaling.xx() - scaling.yy()) <= 1.0 / before.width() + 1.0 / before.height()
                && gap(placed(scaling), now.visible()) <= 1 + 3 * Math.max(1, scaling.scale());
    }

    /** Art mostly keeps one of its sides, or its place by a side or the middle of the canvas. Else it lies between. */
    private void shift(double scale) {
        Transform scaling = Transform.scaling(scale, scale);
        Function<Point, Transform> move = shift -> scaling.then(Transform.translation(shift));
        Bounds was = placed(scaling);
        Bounds is = now.visible();
        List<Point> anchors = anchors(
                        is.minX() - was.minX(), is.maxX() - was.maxX(), now.width() - scale * before.width())
                .flatMap(x -> anchors(
                                is.minY() - was.minY(), is.maxY() - was.maxY(), now.height() - scale * before.height())
                        .map(y -> new Point(x, y)))
                .toList();
        anchors.stream().map(move).forEach(this::offer);
        Bounds range = Bounds.around(anchors);
        Bounds area = range;
        int step = (int) Math.ceil(Math.max(range.width(), range.height()) / STEPS);
        // The last rounds repeat at one pixel, and so also meet the rivals that lie beside the best.
        for (int rounds = step == 0 ? 0 : 33 - Integer.numberOfLeadingZeros(step); rounds > 0; rounds--) {
            List<Point> grid = new ArrayList<>();
            for (double y = area.minY(); y <= area.maxY(); y += step) {
                for (double x = area.minX(); x <= area.maxX(); x += step) {
                    grid.add(new Point(x, y));
                }
            }
            Point top = grid.stream()
                    .filter(range::contains)
                    .min(Comparator.comparing(move.andThen(this::misfit)))
                    .orElseThrow();
            offer(move.apply(top));
            step = (step + 1) / 2;
            area = Bounds.around(List.of(top)).grown(2 * step);
        }
    }

    private static Stream<Double> anchors(double nearSide, double farSide, double growth) {
        return Stream.of(0.0, nearSide, farSide, growth / 2, growth).map(Math::floor);
    }

    private double misfit(Transform move) {
        Bounds canvas = now.bounds();
        return move.determinant() > 0 && Double.isFinite(move.determinant())
                ? misfits.computeIfAbsent(
                        move, key -> outline.misfit(move, solid, at -> !sameCanvas && !canvas.contains(at)))
                : 1;
    }

    private void offer(Transform move) {
        if (misfit(move) < misfit(best) - (standIn ? CLOSE_FIT : MARGIN) || (misfit(move) == 0 && misfit(best) > 0)) {
            best = move;
        }
    }

    /** On a canvas of the same size, staying put is so likely that it has no rival. */
    private boolean hasRival() {
        Bounds placed = placed(best);
        double apart = 0.5 * Math.max(1, best.scale()) + PRECISION * Math.max(placed.width(), placed.height());
        double asGood = misfit(best) * (1 + CLOSE_FIT) + MARGIN / 2;
        return !(sameCanvas && best.equals(Transform.IDENTITY))
                && misfits.entrySet().stream()
                        .anyMatch(other -> other.getValue() <= asGood && gap(placed, placed(other.getKey())) > apart);
    }

    private Bounds placed(Transform move) {
        return before.visible().ring().map(move::apply).bounds();
    }

    private static double gap(Bounds a, Bounds b) {
        return Math.max(
                Math.max(Math.abs(a.minX() - b.minX()), Math.abs(a.minY() - b.minY())),
                Math.max(Math.abs(a.maxX() - b.maxX()), Math.abs(a.maxY() - b.maxY())));
    }
}
