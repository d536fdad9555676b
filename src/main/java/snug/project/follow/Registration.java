package snug.project.follow;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.project.Art;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Sprite;

/**
 * Where a sprite's old art lies on its new art.
 *
 * @param move a shift of whole pixels, or a scaling
 * @param confidence the share of the old outline that lands on the new; halved when another move does as well
 * @param changes the places, in the old art's pixels, where it does not land
 */
public record Registration(Transform move, double confidence, List<Circle> changes) {
    /** Shapes stay where they are, and hand work is flagged. */
    public static final Registration NONE = new Registration(Transform.IDENTITY, 0, List.of());

    static final double SURE = 0.6;

    /** {@code alpha} is that of {@code now}. */
    public static Registration of(Sprite sprite, Art now, Supplier<AlphaMap> alpha) {
        Art before = sprite.art();
        // A cell changes its size only when its whole sheet was found to be scaled.
        if (before.source().sheet() != null
                && now.source().sheet() != null
                && !before.bounds().equals(now.bounds())) {
            return new Registration(Transform.between(before.bounds(), now.bounds()), 1, List.of());
        }
        Point shift = now.visible().centre().minus(before.visible().centre());
        return before.showsSameAs(now)
                ? new Registration(Transform.translation(shift), 1, List.of())
                : new MoveSearch(sprite, now, alpha.get()).best();
    }

    public boolean isResize() {
        return move.xx() != 1 || move.yy() != 1;
    }

    /** This, with the other's scaling if it found none itself. */
    public Registration orScaledAs(Registration other) {
        return isResize() ? this : new Registration(other.move, confidence, changes);
    }

    /**
     * Flags the hand work that may not belong on the new art: all of it after an unsure move, else that where the art
     * changed. {@code after} is {@code before}, carried and traced again, as a trace clears flags.
     */
    public Sprite flagged(Sprite before, Sprite after) {
        return after.mapLayers(layer ->
                before.layer(layer.id()).map(was -> flagged(was, layer)).orElse(layer));
    }

    private Layer flagged(Layer before, Layer after) {
        boolean painted = before.brush().stream()
                .anyMatch(stroke -> isInDoubt(Bounds.around(stroke.path()).grown(stroke.radius())));
        // A shape that was scaled with all of its art fits as well as it did, even where the trace gave up on it.
        boolean exact = isResize() && confidence > SURE && changes.isEmpty();
        return after.mapShapes(shape -> shape.withFlagged((shape.flagged() && !(exact && shape.hasPins()))
                || (painted && shape.traced())
                || before.shape(shape.id()).filter(this::isInDoubt).isPresent()));
    }

    /** A flag that the artist has not dealt with outlasts further changes. */
    private boolean isInDoubt(Shape shape) {
        if (!shape.traced() || shape.locked()) {
            return !shape.isPlainFit() && (shape.flagged() || isInDoubt(shape.bounds()));
        }
        return shape.hasPins()
                && (shape.flagged()
                        || confidence < SURE
                        || shape.contours().stream().anyMatch(this::hasEditOnAChange));
    }

    private boolean isInDoubt(Bounds area) {
        return confidence < SURE
                || changes.stream().anyMatch(at -> area.grown(2 * at.radius()).contains(at.centre()));
    }

    private boolean hasEditOnAChange(Contour contour) {
        return IntStream.range(0, contour.size())
                .filter(i -> contour.vertex(i).pinned())
                .mapToObj(i -> new Segment(
                        contour.vertex(i).at(),
                        contour.vertex(contour.vertex(i).handMade() ? i + 1 : i).at()))
                .anyMatch(edge -> changes.stream().anyMatch(at -> edge.distanceTo(at.centre()) <= at.radius()));
    }
}
