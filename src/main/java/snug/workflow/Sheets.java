package snug.workflow;

import java.util.ArrayList;
import java.util.List;
import snug.image.ArtSource;
import snug.image.Sheet;
import snug.io.Limits;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Sprite;
import snug.trace.TraceSettings;

/** Cuts one image into sprites. */
public final class Sheets {
    private Sheets() {}

    /** A sprite for each cell that shows anything, named by its number, counted along the rows. None is traced yet. */
    public static List<Sprite> byGrid(Sprite whole, Sheet sheet, ArtLibrary library) {
        ArtSource source = whole.art().source();
        int columns = sheet.columns(whole.art().width());
        int rows = sheet.rows(whole.art().height());
        Limits.requireFrameCount(source.image(), (long) columns * rows);
        TraceSettings settings =
                whole.collider().settings().withGrid(new TraceSettings.Grid(sheet.cellWidth(), sheet.cellHeight()));
        List<Sprite> cells = new ArrayList<>();
        for (int index = 0; index < columns * rows; index++) {
            ArtSource cell = source.withSheet(sheet).withFrame(sheet.cell(index % columns, index / columns));
            if (library.alpha(cell).highest() > 0) {
                cells.add(Sprite.of(whole.name() + "_" + index, Art.of(cell)).withCollider(Layer.of(settings)));
            }
        }
        return cells;
    }
}
