package snug.format.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snug.collider.PageArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.Frame;
import snug.image.Sheet;
import snug.project.Sprite;

/** One atlas source of a TileSet: a texture, its grid and its tiles. {@code key} is its property in the TileSet. */
record TileSource(String key, Section section) {
    static final Pattern KEY = Pattern.compile("sources/\\d{1,9}");
    static final Pattern TILE_KEY = Pattern.compile("((\\d{1,6}):(\\d{1,6})/\\d{1,9})(/.*)?");

    /**
     * A tile, or one of its alternatives.
     *
     * @param prefix what its properties start with, such as {@code 3:1/0}
     * @param keys its properties, in the file's order
     */
    record Tile(TileSource source, String prefix, Point cell, List<String> keys) {
        /** Its rectangle in the image's pixels. */
        Bounds region(Textures.Texture texture) {
            Section section = source.section;
            Point gap = section.point("separation", Point.ORIGIN);
            Point step = section.point("texture_region_size", new Point(16, 16)).plus(gap);
            Transform toPixels = Transform.scaling(step.x(), step.y());
            Point cells = section.point(prefix.substring(0, prefix.indexOf('/')) + "/size_in_atlas", new Point(1, 1));
            return texture.part(
                    section.point("margins", Point.ORIGIN).plus(toPixels.apply(cell)),
                    toPixels.apply(cells).minus(gap));
        }

        /** From the image's pixels to the map cell's centre. Godot flips the picture of an alternative, but not its polygons. */
        Transform toCell(Bounds region) {
            Section section = source.section;
            Transform transposed =
                    section.flag(prefix + "/transpose", false) ? new Transform(0, 1, 0, 1, 0, 0) : Transform.IDENTITY;
            Point origin =
                    section.point(prefix + "/texture_origin", section.point(prefix + "/texture_offset", Point.ORIGIN));
            return Transform.translation(region.centre().times(-1))
                    .then(transposed)
                    .then(Textures.flips(section, prefix + "/"))
                    .then(Transform.translation(origin.times(-1)));
        }
    }

    List<Tile> tiles() {
        Map<String, Tile> tiles = new LinkedHashMap<>();
        for (String property : section.keys()) {
            Matcher parts = TILE_KEY.matcher(property);
            if (parts.matches()) {
                Point cell = new Point(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
                tiles.computeIfAbsent(parts.group(1), prefix -> new Tile(this, prefix, cell, new ArrayList<>()))
                        .keys()
                        .add(property);
            }
        }
        return List.copyOf(tiles.values());
    }

    /** The grid on which a sprite is a cell. A sprite that is no cell of a sheet has a grid to itself. */
    static Map<String, String> grid(FileEdit edit, Sprite sprite) {
        Sheet sheet = sprite.art().source().sheet();
        Bounds area = PageArt.area(sprite);
        Map<String, String> grid = new LinkedHashMap<>();
        grid.put("texture", edit.texture(sprite));
        Point margins = sheet == null ? new Point(area.minX(), area.minY()) : new Point(sheet.margin(), sheet.margin());
        grid.put("margins", Value.call("Vector2i", margins.x(), margins.y()));
        grid.put("separation", sheet == null ? "" : Value.call("Vector2i", sheet.spacing(), sheet.spacing()));
        grid.put("texture_region_size", Value.call("Vector2i", area.width(), area.height()));
        return grid;
    }

    /** Declares the sprite's tile, with its pivot on the map cell's centre. */
    void declare(Sprite sprite) {
        Sheet sheet = sprite.art().source().sheet();
        Frame frame = sprite.art().source().frame();
        String prefix = (sheet == null || frame == null ? "0:0" : sheet.column(frame) + ":" + sheet.row(frame)) + "/0";
        section.set(prefix, "0");
        Point origin = PageArt.onPage(sprite)
                .transform()
                .apply(sprite.pivot())
                .minus(PageArt.area(sprite).centre())
                .rounded(0);
        if (origin.equals(Point.ORIGIN)) {
            section.remove(prefix + "/texture_origin");
        } else {
            section.setAfter(prefix, prefix + "/texture_origin", Value.call("Vector2i", origin.x(), origin.y()));
        }
    }

    /** An animated tile takes up cells that look free. */
    boolean hasAnimatedTiles() {
        return section.keys().stream().anyMatch(property -> property.contains("/animation_frame_1/"));
    }
}
