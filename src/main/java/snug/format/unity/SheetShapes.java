package snug.format.unity;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import snug.collider.Collider;
import snug.collider.PageArt;
import snug.collider.Part;
import snug.collider.Placement;
import snug.format.Export;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.geometry.valid.Validity;
import snug.io.Message;
import snug.project.Shape;
import snug.project.Sprite;
import snug.trace.outline.Mask;

/** Deals the colliders of the sprites on one image out to the rectangles that Unity has cut it into. */
final class SheetShapes {
    private final Export export;
    private final Path image;
    private final List<Sprite> sprites;
    private final PageArt page;
    private final Set<String> used = new HashSet<>();
    private final Map<String, Mask> masks = new HashMap<>();

    SheetShapes(Export export, Path image, List<Sprite> sprites) {
        this.export = export;
        this.image = image;
        this.sprites = sprites.stream().map(this::solidOnly).toList();
        page = new PageArt(this.sprites);
    }

    /** The paths for a rectangle of the image, from its centre. Empty when it shows art that is not in this export. */
    Optional<List<Ring>> paths(Bounds rectangle) {
        List<Sprite> shown = page.within(image, rectangle);
        if (shown.isEmpty() && !export.isErased(sprites, rectangle)) {
            return Optional.empty();
        }
        Point half = new Point(rectangle.width() / 2, -rectangle.height() / 2);
        Transform toUnity = Placement.onto(rectangle, half.times(-1), half).transform();
        List<Polygon> polygons = new ArrayList<>();
        int decimals = 0;
        for (Sprite sprite : shown) {
            used.add(sprite.name());
            Collider collider = export.collider(
                    withoutOverhangs(sprite, rectangle), PageArt.onPage(sprite).then(toUnity));
            collider.parts().forEach(part -> polygons.add(((Part.Solid) part).polygon()));
            decimals = collider.decimals();
        }
        return Optional.of(apart(polygons, decimals).stream()
                .flatMap(polygon -> polygon.rings().stream())
                .toList());
    }

    /** The sprites that no rectangle has asked for. */
    List<Sprite> unplaced() {
        return sprites.stream().filter(sprite -> !used.contains(sprite.name())).toList();
    }

    /** A path inside another is a hole to Unity, so shapes that overlap must become one. */
    private static List<Polygon> apart(List<Polygon> polygons, int decimals) {
        return Validity.apart(polygons)
                ? polygons
                : Booleans.union(polygons).stream()
                        .flatMap(polygon -> Validity.rounded(polygon.normalised(), decimals).stream())
                        .toList();
    }

    /** Unity makes one collider of all the paths, in which a sensor would be a wall. */
    private Sprite solidOnly(Sprite sprite) {
        Sprite solid = keeping(sprite, shape -> !shape.physics().sensor());
        if (solid.shapes().isEmpty() || solid.shapes().size() == sprite.shapes().size()) {
            return sprite;
        }
        export.note(sprite, Message.of("its sensors are left out, as they would be solid"));
        return solid;
    }

    /** On a sheet traced whole, a neighbour's outline may stray into the rectangle by its threshold. */
    private Sprite withoutOverhangs(Sprite cut, Bounds rectangle) {
        if (cut.art().source().frame() != null || rectangle.equals(cut.art().bounds())) {
            return cut;
        }
        Mask mask = masks.computeIfAbsent(cut.name(), unused -> export.art().mask(cut));
        return keeping(
                cut,
                shape -> !shape.traced()
                        || shape.area().filter(area -> coversArt(mask, area)).isPresent());
    }

    private static boolean coversArt(Mask mask, Polygon area) {
        Bounds bounds = area.outline().bounds();
        for (int y = (int) Math.max(0, bounds.minY()); y < Math.min(mask.height(), bounds.maxY()); y++) {
            for (int x = (int) Math.max(0, bounds.minX()); x < Math.min(mask.width(), bounds.maxX()); x++) {
                if (mask.solid(x, y) && area.contains(new Point(x + 0.5, y + 0.5))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Sprite keeping(Sprite sprite, Predicate<Shape> wanted) {
        return sprite.withLayer(sprite.collider()
                .withShapes(sprite.shapes().stream().filter(wanted).toList()));
    }
}
