package snug.art;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Pixels;
import snug.image.Place;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Role;
import snug.project.SetAside;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.SpriteDefaults;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;

/** Cuts one image into sprites. They take over its settings and hand work, and none is traced yet. */
public final class Sheets {
    /** How far, as a share of a part's size, a shape may reach past it and still be that part's. */
    private static final double OVERHANG = 0.25;

    private Sheets() {}

    /** A sprite for each cell that shows anything, named by its number, counted along the rows. */
    public static List<Sprite> byGrid(Sprite whole, Sheet sheet, ArtLibrary library) {
        Art art = requireWhole(whole);
        if (sheet.columns(art.width()) == 0 || sheet.rows(art.height()) == 0) {
            throw new SnugException(misfit(whole, sheet).orElseThrow());
        }
        TraceSettings settings = onGrid(whole.collider().settings(), sheet);
        return gridFrames(whole, sheet, library).stream()
                .map(cell -> part(
                        whole,
                        sheet.number(cell, art.width()),
                        art.source().withPlace(new Place.Cell(sheet, cell)),
                        settings))
                .toList();
    }

    /** A sprite for each separate drawing, numbered in reading order. */
    public static List<Sprite> byIslands(Sprite whole, ArtLibrary library) {
        ArtSource source = requireWhole(whole).source();
        List<Frame> frames = islandFrames(whole, library);
        return IntStream.range(0, frames.size())
                .mapToObj(i -> part(
                        whole,
                        i,
                        source.withPlace(new Place.Cut(frames.get(i))),
                        whole.collider().settings()))
                .toList();
    }

    /** The cells that {@link #byGrid} would keep. */
    public static List<Frame> gridFrames(Sprite whole, Sheet sheet, ArtLibrary library) {
        Pixels pixels = pixels(whole, library);
        int columns = sheet.columns(pixels.width());
        int rows = sheet.rows(pixels.height());
        Limits.requireFrameCount(whole.art().source().image(), (long) columns * rows);
        return IntStream.range(0, columns * rows)
                .mapToObj(index -> sheet.cell(index % columns, index / columns))
                .filter(cell -> showsAnything(pixels, cell))
                .toList();
    }

    /** The drawings that {@link #byIslands} would cut out. */
    public static List<Frame> islandFrames(Sprite whole, ArtLibrary library) {
        return SheetIslands.frames(
                whole.art().source().image(),
                pixels(whole, library).alpha(),
                whole.collider().settings());
    }

    /** Says so when the cells leave more of the image over than a margin and a gap explain. */
    public static Optional<Message> misfit(Sprite whole, Sheet sheet) {
        Art art = whole.art();
        int columns = sheet.columns(art.width());
        int rows = sheet.rows(art.height());
        if (columns == 0 || rows == 0) {
            return Optional.of(Message.of(
                            "is %d x %d px, so no cell of %d x %d px fits in it",
                            art.width(), art.height(), sheet.cellWidth(), sheet.cellHeight())
                    .about(art.source().image()));
        }
        Bounds last = sheet.cell(columns - 1, rows - 1).pageArea();
        int right = art.width() - (int) last.maxX();
        int below = art.height() - (int) last.maxY();
        List<Integer> even = List.of(0, sheet.margin(), sheet.spacing(), sheet.margin() + sheet.spacing());
        return even.contains(right) && even.contains(below)
                ? Optional.empty()
                : Optional.of(Message.of(
                                "the cells do not fit evenly: %d px on the right and %d px at the bottom are left out",
                                right, below)
                        .about(FileNames.nameOf(art.source().image())));
    }

    /** How many shapes with hand work in them would fit none of the parts. */
    public static long handWorkLost(Sprite whole, List<Frame> parts) {
        return whole.layers().stream()
                .flatMap(layer -> Stream.concat(
                                layer.shapes().stream(),
                                layer.setAside().stream().flatMap(work -> work.shapes().stream()))
                        .filter(layer::isHandWork))
                .filter(shape -> parts.stream().noneMatch(part -> goesTo(shape, part)))
                .count();
    }

    public static TraceSettings onGrid(TraceSettings settings, Sheet sheet) {
        return settings.withGrid(new TraceSettings.Grid(sheet.cellWidth(), sheet.cellHeight()));
    }

    /** What the artist did to this part of the whole. */
    private static Layer handWork(Layer whole, Frame part) {
        Bounds area = part.pageArea();
        UnaryOperator<List<Shape>> own = all -> all.stream()
                .filter(shape -> whole.isHandWork(shape) && goesTo(shape, part))
                .toList();
        List<Shape> shapes = own.apply(whole.shapes());
        return whole.withShapes(shapes)
                .withRecipe(
                        whole.recipe().kind() == ShapeKind.NONE && whole.role() == Role.SOLID && shapes.isEmpty()
                                ? whole.recipe().withKind(ShapeKind.OUTLINE)
                                : whole.recipe())
                .withDeletedPieces(List.of())
                .withSetAside(whole.setAside().stream()
                        .map(work -> new SetAside(work.kind(), own.apply(work.shapes()), List.of()))
                        .filter(work -> !work.shapes().isEmpty())
                        .toList())
                .withBrush(whole.brush().stream()
                        .filter(stroke -> Bounds.around(stroke.path())
                                .grown(stroke.radius())
                                .intersects(area))
                        .toList())
                .withDeletedIslands(
                        whole.deletedIslands().stream().filter(area::contains).toList())
                .withDeletedHoles(
                        whole.deletedHoles().stream().filter(area::contains).toList())
                .carried(Transform.translation(part.onPage(Point.ORIGIN).times(-1)));
    }

    private static boolean goesTo(Shape made, Frame part) {
        Bounds shape = made.bounds();
        Bounds area = part.pageArea();
        Bounds around = area.grown(OVERHANG * Math.max(area.width(), area.height()));
        return area.contains(shape.centre()) && shape.ring().points().stream().allMatch(around::contains);
    }

    private static Art requireWhole(Sprite sprite) {
        if (sprite.art().source().frame() != null) {
            throw new SnugException(
                    Message.of("is already a part of a sheet or an atlas").about(sprite.name()));
        }
        return sprite.art();
    }

    /** Through the page, which the parts are about to need too. */
    private static Pixels pixels(Sprite whole, ArtLibrary library) {
        ArtSource source = whole.art().source();
        return source.cutFrom(library.page(source.image()));
    }

    private static boolean showsAnything(Pixels pixels, Frame cell) {
        for (int y = cell.y(); y < cell.y() + cell.height(); y++) {
            for (int argb : pixels.argb(cell.x(), y, cell.width(), 1)) {
                if (argb >>> 24 != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Sprite part(Sprite whole, int number, ArtSource source, TraceSettings settings) {
        Sprite model = whole.withLayer(whole.collider().withSettings(settings));
        Frame frame = Objects.requireNonNull(source.frame());
        return SpriteDefaults.from(model)
                .applyTo(Sprite.of(whole.name() + "_" + number, Art.of(source)))
                .withPose(whole.pose())
                .withLayers(model.layers().stream()
                        .map(layer -> handWork(layer, frame))
                        .toList());
    }
}
