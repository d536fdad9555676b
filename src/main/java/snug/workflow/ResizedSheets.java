package snug.workflow;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Sheet;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Sprite;
import snug.trace.TraceSettings;

/** Notices that a sliced sheet was saved at another scale, so that its grid must be scaled with it. */
final class ResizedSheets {
    private static final List<Double> SCALES = List.of(2.0, 0.5, 3.0, 4.0, 1.5, 0.75, 0.25, 1 / 3.0, 2 / 3.0, 8.0);
    private static final int SAMPLES = 12;
    private static final double SAME_EXTENT = 0.8;

    private ResizedSheets() {}

    /** The scale at which most of the cells show their old drawings, unless most still do at their old size. */
    static Optional<Double> scaleOf(List<Sprite> sprites, ArtLibrary library) {
        List<Sprite> cells = sprites.stream()
                .filter(sprite -> sprite.art().source().sheet() != null
                        && !sprite.art().source().isUnlinked())
                .toList();
        if (cells.isEmpty()) {
            return Optional.empty();
        }
        // A cell that its drawing fills looks the same at any scale, so the emptier ones tell more.
        List<Art> samples = cells.stream()
                .map(Sprite::art)
                .filter(art -> filled(art) > 0)
                .sorted(Comparator.comparingDouble(ResizedSheets::filled))
                .limit(SAMPLES)
                .toList();
        return Stream.concat(Stream.of(1.0), SCALES.stream().filter(scale -> pageSuits(cells, scale)))
                .filter(scale -> 2
                                * samples.stream()
                                        .filter(art -> showsAt(art, scale, library))
                                        .count()
                        > samples.size())
                .findFirst()
                .filter(scale -> scale != 1);
    }

    /** The same cell of the scaled grid. */
    static ArtSource scaled(ArtSource cell, double scale) {
        Sheet before = Objects.requireNonNull(cell.sheet());
        Frame frame = Objects.requireNonNull(cell.frame());
        Sheet now = new Sheet(
                Math.max(1, (int) Math.rint(before.cellWidth() * scale)),
                Math.max(1, (int) Math.rint(before.cellHeight() * scale)),
                (int) Math.rint(before.margin() * scale),
                (int) Math.rint(before.spacing() * scale));
        return cell.withSheet(now).withFrame(now.cell(before.column(frame), before.row(frame)));
    }

    /** The page must hold the scaled cells, and after shrinking be too small for the old ones. */
    private static boolean pageSuits(List<Sprite> cells, double scale) {
        return pageHolds(cells, scale) && (scale > 1 || !pageHolds(cells, 1));
    }

    private static boolean pageHolds(List<Sprite> cells, double scale) {
        Path image = cells.get(0).art().source().image();
        return new Report()
                .attempt(image, () -> {
                    Images.Size page = Images.size(image);
                    cells.forEach(cell -> scaled(cell.art().source(), scale).requireOn(page.width(), page.height()));
                    return page;
                })
                .isPresent();
    }

    /** Smoothing bleeds a neighbour's edge into a cell, so the solid part may match where the visible part does not. */
    private static boolean showsAt(Art before, double scale, ArtLibrary library) {
        ArtSource cell = scaled(before.source(), scale);
        Bounds expected =
                before.visible().ring().map(point -> point.times(scale)).bounds();
        return new Report()
                .attempt(
                        cell.image(),
                        () -> library.current(cell).visible().overlap(expected) >= SAME_EXTENT
                                || solid(cell, library).overlap(expected) >= SAME_EXTENT)
                .orElse(false);
    }

    private static Bounds solid(ArtSource cell, ArtLibrary library) {
        return Bounds.around(library.outline(cell, Layer.of(TraceSettings.DEFAULT)).polygons().stream()
                .flatMap(island -> island.outline().points().stream())
                .toList());
    }

    private static double filled(Art art) {
        return art.visible().overlap(art.bounds());
    }
}
