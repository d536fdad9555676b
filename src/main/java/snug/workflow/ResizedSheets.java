package snug.workflow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Pixels;
import snug.image.Sheet;
import snug.io.Message;
import snug.project.Sprite;

/** Notices that a sliced sheet was saved at another scale, so that its grid must be scaled with it. */
final class ResizedSheets {
    private static final int CELLS_SAMPLED = 32;
    private static final int SAMPLES_A_SIDE = 8;
    private static final int MOST_EMPTY_COLUMNS = 32;
    private static final double MOST_MISMATCH = 0.15;

    /** A point of the old page, and whether a collider covers it. */
    private record Sample(Point at, boolean covered) {}

    private ResizedSheets() {}

    /** The scale at which the cells' colliders lie on the art, when that is much better than where they are. */
    static Optional<Double> scaleOf(List<Sprite> sprites, ArtLibrary library) {
        List<Sprite> cells = sprites.stream()
                .filter(sprite -> sprite.art().source().sheet() != null
                        && !sprite.art().source().isUnlinked())
                .toList();
        if (cells.isEmpty() || isMostlyIntact(cells, library)) {
            return Optional.empty();
        }
        ArtSource whole = cells.get(0).art().source().withFrame(null);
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
                cell, source.withSheet(now).withFrame(now.cell(before.column(frame), before.row(frame))));
    }

    /** The old page's size is not kept, but it ended at the last cell in use, or some whole cells further on. */
    private static Optional<Double> scaleOf(List<Sprite> cells, Pixels page) {
        Sheet sheet = Objects.requireNonNull(cells.get(0).art().source().sheet());
        Bounds used = Bounds.around(cells.stream()
                .flatMap(cell -> area(cell).ring().points().stream())
                .toList());
        List<Sample> samples = samples(cells);
        boolean cellsOverflow = used.maxX() > page.width() && used.maxY() > page.height();
        double unscaled = mismatch(samples, page, 1);
        return IntStream.rangeClosed(0, MOST_EMPTY_COLUMNS)
                .mapToObj(empty -> used.maxX() + empty * (sheet.cellWidth() + sheet.spacing()))
                .flatMap(width ->
                        IntStream.of(0, sheet.margin(), sheet.spacing()).mapToObj(rim -> page.width() / (width + rim)))
                .distinct()
                .filter(scale -> (scale > 1.05 || cellsOverflow) && used.maxY() * scale <= page.height() + 1)
                .min(Comparator.comparingDouble(scale -> mismatch(samples, page, scale)))
                .filter(scale -> mismatch(samples, page, scale) < Math.min(MOST_MISMATCH, unscaled / 2));
    }

    private static boolean isMostlyIntact(List<Sprite> cells, ArtLibrary library) {
        List<Sprite> some = some(cells);
        return 4
                        * some.stream()
                                .filter(cell -> Relinker.isIntact(cell, library))
                                .count()
                > 3L * some.size();
    }

    private static List<Sprite> some(List<Sprite> cells) {
        int count = Math.min(CELLS_SAMPLED, cells.size());
        return IntStream.range(0, count)
                .mapToObj(i -> cells.get(i * cells.size() / count))
                .toList();
    }

    private static List<Sample> samples(List<Sprite> cells) {
        List<Sample> samples = new ArrayList<>();
        for (Sprite cell : some(cells)) {
            Bounds area = area(cell);
            List<Polygon> covered = cell.collider().validAreas();
            for (int n = 0; n < SAMPLES_A_SIDE * SAMPLES_A_SIDE; n++) {
                Point at = new Point(
                        (n % SAMPLES_A_SIDE + 0.4) * area.width() / SAMPLES_A_SIDE,
                        (Math.floorDiv(n, SAMPLES_A_SIDE) + 0.7) * area.height() / SAMPLES_A_SIDE);
                samples.add(new Sample(
                        at.plus(new Point(area.minX(), area.minY())),
                        covered.stream().anyMatch(shape -> shape.contains(at))));
            }
        }
        return samples;
    }

    private static double mismatch(List<Sample> samples, Pixels page, double scale) {
        return (double) samples.stream()
                        .filter(sample ->
                                sample.covered() != isSolid(page, sample.at().times(scale)))
                        .count()
                / samples.size();
    }

    private static boolean isSolid(Pixels page, Point at) {
        return at.x() < page.width() && at.y() < page.height() && page.argb((int) at.x(), (int) at.y()) >>> 24 > 127;
    }

    private static Bounds area(Sprite cell) {
        return Objects.requireNonNull(cell.art().source().frame()).pageArea();
    }
}
