package snug.format.tiled;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.image.Images;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.XmlText;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** A Tiled tileset with collision objects. In one that exists, only those objects change. */
public final class TiledFormat extends Format {
    public TiledFormat() {
        super("tiled", ".tsx", Message.of("Tiled: a tileset with collision objects"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                physicsAnd(
                        Feature.PATCHES,
                        Feature.BOXES,
                        Feature.CAPSULES,
                        Feature.CHAINS,
                        Feature.NAMES,
                        Feature.ONE_WAY,
                        Feature.FILTERS,
                        Feature.BODY_LABELS,
                        Feature.DAMPING,
                        Feature.AIR_FRICTION,
                        Feature.BULLETS));
    }

    @Override
    public List<Output> write(Export export) {
        Tileset.refuseMap(export.path());
        Path file = export.file();
        if (Item.isJson(file)) {
            throw SnugException.in(file, "is a name for JSON, and Snug writes tilesets as XML: name a .tsx file");
        }
        String text = export.existing(file).orElseGet(() -> blank(file, export.sprites()));
        return List.of(new TilesetPatch(export, file, text).output());
    }

    /** Cells of one sheet make a tileset on that image; anything else makes a collection. */
    private static String blank(Path file, List<Sprite> sprites) {
        boolean alike = sprites.stream()
                        .map(sprite -> sprite.art().source())
                        .map(source -> Arrays.asList(source.image(), source.sheet(), source.background()))
                        .distinct()
                        .count()
                == 1;
        Sheet sheet = alike ? sprites.get(0).art().source().sheet() : null;
        String attributes = XmlText.attributes("version", "1.8", "name", FileNames.stemOf(file));
        List<String> inside = List.of("<grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>");
        if (sheet == null) {
            attributes += XmlText.attributes("tilewidth", 1, "tileheight", 1, "tilecount", 0, "columns", 0);
        } else {
            Images.Size size = sprites.get(0).art().pageSize();
            int columns = sheet.columns(size.width());
            attributes += XmlText.attributes("tilewidth", sheet.cellWidth(), "tileheight", sheet.cellHeight())
                    + XmlText.attributes("spacing", sheet.spacing() == 0 ? null : sheet.spacing())
                    + XmlText.attributes("margin", sheet.margin() == 0 ? null : sheet.margin())
                    + XmlText.attributes("tilecount", columns * sheet.rows(size.height()), "columns", columns);
            inside = List.of(TilesetPatch.image(file, sprites.get(0).art().source(), size));
        }
        return XmlText.DECLARATION + String.join("\n", XmlPatch.element("tileset", attributes, inside)) + "\n";
    }
}
