package snug.project;

import snug.geometry.Point;
import snug.image.Sheet;
import snug.trace.TraceSettings;

/**
 * What new sprites of a project start with.
 *
 * @param pivot as shares of the width and height, from the top-left
 */
public record SpriteDefaults(Recipe recipe, Point pivot, Body body, Physics physics) {
    public static final SpriteDefaults DEFAULT =
            new SpriteDefaults(Recipe.DEFAULT, new Point(0.5, 0.5), Body.STATIC, Physics.DEFAULT);

    public static SpriteDefaults from(Sprite sprite) {
        Point pivot = new Point(
                sprite.pivot().x() / sprite.art().width(),
                sprite.pivot().y() / sprite.art().height());
        return new SpriteDefaults(
                sprite.collider().withTracing(true).recipe(),
                pivot.rounded(6),
                sprite.body(),
                sprite.collider().physics());
    }

    /** Shapes and pivots that came with the sprite's file are kept, and a cell of a sheet is traced on its grid. */
    public Sprite applyTo(Sprite sprite) {
        Sheet sheet = sprite.art().source().sheet();
        TraceSettings settings = recipe.settings()
                .withGrid(sheet == null ? null : new TraceSettings.Grid(sheet.cellWidth(), sheet.cellHeight()));
        if (!sprite.collider().tracing()) {
            return sprite.withLayer(sprite.collider().withSettings(settings));
        }
        Art art = sprite.art();
        Point placed = sprite.pivot().equals(art.bounds().centre())
                ? new Point(pivot.x() * art.width(), pivot.y() * art.height())
                : sprite.pivot();
        return sprite.withPivot(placed)
                .withBody(body)
                .withLayer(sprite.collider()
                        .withRecipe(recipe.withSettings(settings))
                        .withPhysics(physics));
    }
}
