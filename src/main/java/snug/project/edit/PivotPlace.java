package snug.project.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.project.Sprite;

/** The usual places for a pivot. Those on the image's rectangle are in reading order, three to a row. */
public enum PivotPlace {
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTRE,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT,
    CENTRE_OF_MASS;

    /** The place on the rectangle at which all of their pivots lie. */
    public static Optional<PivotPlace> of(List<Sprite> sprites) {
        return Arrays.stream(values())
                .filter(place -> place != CENTRE_OF_MASS
                        && sprites.stream().allMatch(sprite -> place.on(sprite).equals(sprite.pivot())))
                .findFirst();
    }

    public Point on(Sprite sprite) {
        if (this == CENTRE_OF_MASS) {
            List<Polygon> areas = sprite.collider().validAreas();
            return areas.isEmpty() ? sprite.pivot() : Mass.of(areas).centre();
        }
        int place = List.of(values()).indexOf(this);
        return new Point(
                place % 3 * sprite.art().width() / 2.0,
                Math.floorDiv(place, 3) * sprite.art().height() / 2.0);
    }
}
