package snug.art;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Pixels;
import snug.image.Place;
import snug.image.Sheet;
import snug.image.Silhouette;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Sprite;
import snug.project.follow.OldOutline;

/** Notices that a sliced sheet was saved at another scale, so that its grid must be scaled with it. */
final class ResizedSheets {
    private static final int CELLS_SAMPLED = 32;
    private static final int MOST_EMPTY_COLUMNS = 32;
    private static final double MOST_MISMATCH = 0.3;

    private ResizedSheets() {}

    /** The scale at which the cells' masks lie on the art, when that is much better than where they are. */
    static Optional<Double> scaleOf(List<Sprite> sprites, ArtLibrary library) {
        List<Sprite> cells = sprites.stream()
                .filter(sprite -> sprite.art().source().sheet() != null
                        && sprite.art().source().linked())
                .toList();
        if (cells.isEmpty()) {
            return Optional.empty();
        }
        ArtSource whole = cells.get(0).art().source().withPlace(Place.WHOLE);
        return new Report()
                .attempt(whole.image(), () -> scaleOf(cells, whole.cutFrom(library.page(whole.image()))))
                .flatMap(scale -> scale);
    }

    /** To the same cell of the scaled grid, if there is such a grid. */
    static Relinker.Link link(Sprite cell, double scale) {
        ArtSource source = cell.art().source();
        Sheet before = Objects.requireNonNull(source.sheet());
        Frame frame = Objects.requireNonNull(source.frame());
        if (!IntStream.of(before.cellWidth(), before.cellHeight(), before.margin(), before.spacing())
                .allMatch(length -> Math.abs(length * scale - Math.rint(length * scale)) < 1e-6)) {
            return new Relinker.Link(
                    cell,
                    null,
                    cell.name(),
                    Message.of("was resized to %d%%, at which its cells are not whole pixels", Math.round(100 * scale))
                            .about(source.image()));
        }
        Sheet now = new Sheet(
                (int) Math.rint(before.cellWidth() * scale),
                (int) Math.rint(before.cellHeight() * scale),
                (int) Math.rint(before.margin() * scale),
                (int) Math.rint(before.spacing() * scale));
        return Relinker.Link.to(
                cell, source.withPlace(new Place.Cell(now, now.cell(before.column(frame), before.row(frame)))));
    }

    /** The old page's size is not kept, but it ended at the last cell in use, or some whole cells further on. */
    private static Optional<Double> scaleOf(List<Sprite> cells, Pixels page) {
        Sheet sheet = Objects.requireNonNull(cells.get(0).art().source().sheet());
        Bounds used = Bounds.around(cells.stream()
                .flatMap(cell -> area(cell).ring().points().stream())
                .toList());
        Predicate<Point> solid = page.alpha().above(Silhouette.SOLID);
        List<DoubleUnaryOperator> misfits = IntStream.iterate(
                        0, i -> i < cells.size(), i -> i + 1 + cells.size() / CELLS_SAMPLED)
                .mapToObj(cells::get)
                .filter(cell -> cell.art().visible().width() > 0)
                .map(cell -> misfit(cell, solid))
                .toList();
        DoubleUnaryOperator mismatch = scale -> misfits.stream()
                .mapToDouble(cell -> cell.applyAsDouble(scale))
                .average()
                .orElse(1);
        boolean cellsOverflow = used.maxX() > page.width() && used.maxY() > page.height();
        double unscaled = mismatch.applyAsDouble(1);
        return IntStream.rangeClosed(0, MOST_EMPTY_COLUMNS)
                .mapToObj(empty -> used.maxX() + empty * (sheet.cellWidth() + sheet.spacing()))
                .flatMap(width ->
                        IntStream.of(0, sheet.margin(), sheet.spacing()).mapToObj(rim -> page.width() / (width + rim)))
                .distinct()
                .filter(scale -> (scale > 1.05 || cellsOverflow) && used.maxY() * scale <= page.height() + 1)
                .min(Comparator.comparingDouble(mismatch::applyAsDouble))
                .filter(scale -> mismatch.applyAsDouble(scale) < Math.min(MOST_MISMATCH, unscaled - MOST_MISMATCH));
    }

    /** By scale. A cell is clear outside itself, whatever its neighbours show. */
    private static DoubleUnaryOperator misfit(Sprite cell, Predicate<Point> solid) {
        OldOutline outline = OldOutline.of(cell);
        return scale -> {
            Bounds area = area(cell).ring().map(corner -> corner.times(scale)).bounds();
            return outline.misfit(
                    Transform.between(cell.art().bounds(), area),
                    at -> area.contains(at) && solid.test(at),
                    at -> false);
        };
    }

    private static Bounds area(Sprite cell) {
        return Objects.requireNonNull(cell.art().source().frame()).pageArea();
    }
}
