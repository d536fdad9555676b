package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snug.image.ArtSource;
import snug.image.Background;
import snug.image.Frame;
import snug.image.ImageFinder;
import snug.image.Images;
import snug.image.Place;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Art;

/** The tiles of a tileset in either syntax: cells of one image, or a collection with an image for each. */
final class Tileset {
    private final Item root;
    private final Path file;
    private final Consumer<Message> notes;
    private final ImageFinder images;
    private final NavigableMap<Integer, Item> listed = new TreeMap<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<String, Optional<Item>> templates = new HashMap<>();

    /** @param notes hears of images and templates that have moved or are missing */
    Tileset(Item root, Consumer<Message> notes) {
        this.root = root;
        this.notes = notes;
        file = root.file();
        images = new ImageFinder(file, notes);
        for (Item tile : root.parts("tile")) {
            if (listed.put(tile.id(), tile) != null) {
                throw SnugException.in(file, "lists tile %d twice", tile.id());
            }
        }
        Limits.requireFrameCount(file, listed.size());
        root.image().ifPresentOrElse(this::addCells, () -> listed.forEach(this::addPicture));
        tiles.stream()
                .filter(tile -> tile.spriteName().isEmpty())
                .forEach(tile -> namesakes.merge(FileNames.stemOf(tile.image()), 1, Integer::sum));
    }

    static void refuseMap(Path file) {
        if (FileNames.hasEnding(file, ".tmx") || FileNames.hasEnding(file, ".tmj")) {
            throw isMap(file);
        }
    }

    static SnugException isMap(Path file) {
        return SnugException.in(
                file,
                "is a map, and Snug needs its tileset's own file: if that is embedded, choose Export Tileset in Tiled");
    }

    Path file() {
        return file;
    }

    boolean isCollection() {
        return root.image().isEmpty();
    }

    /** In the order of their ids. */
    List<Tile> tiles() {
        return tiles;
    }

    /** What the file says of tiles, by id. */
    NavigableMap<Integer, Item> listed() {
        return listed;
    }

    /** The name of its sprite: its image's, with its id unless it alone shows the whole of an image of that name. */
    String name(Tile tile) {
        String stem = FileNames.stemOf(tile.image());
        boolean alone = tile.art().source().frame() == null && namesakes.getOrDefault(stem, 0) == 1;
        return tile.spriteName().orElse(alone ? stem : stem + "_" + tile.id());
    }

    TileGrid grid(double pictureHeight) {
        return root.part("grid")
                .filter(grid -> grid.text("orientation").equals("isometric"))
                .map(grid -> TileGrid.isometric(side(grid, "width", 1), side(grid, "height", 1), pictureHeight))
                .orElse(TileGrid.ORTHOGONAL);
    }

    /** Empty for what is no collider, and for an instance of a template that cannot be read. */
    Optional<TileObject> collider(Item object) {
        String template = object.text("template");
        return template.isEmpty()
                ? TileObject.read(object, object)
                : templates.computeIfAbsent(template, this::template).flatMap(base -> TileObject.read(object, base));
    }

    private Optional<Item> template(String written) {
        try {
            Path path = ImageFinder.named(file, written).orElseGet(() -> resolve(written));
            return Optional.of(Item.read(path)
                    .part("object")
                    .orElseThrow(() -> SnugException.in(path, "is not a Tiled template")));
        } catch (SnugException e) {
            notes.accept(e.reason());
            return Optional.empty();
        }
    }

    private void addCells(Item.Image image) {
        Sheet sheet = new Sheet(
                side(root, "tilewidth", 1),
                side(root, "tileheight", 1),
                side(root, "margin", 0),
                side(root, "spacing", 0));
        Art whole = picture(image, sizeOfCells(sheet));
        // Tiled too counts columns in the picture itself, whatever size the file remembers.
        int columns = sheet.columns(whole.width());
        int count = columns * sheet.rows(whole.height());
        Limits.requireFrameCount(file, count);
        for (int id = 0; id < count; id++) {
            Frame cell = sheet.cell(id % columns, id / columns);
            tiles.add(new Tile(id, listed.get(id), Art.of(whole.source().withPlace(new Place.Cell(sheet, cell)))));
        }
        int saved = sheet.columns((int) image.width());
        if (saved != 0 && saved != columns && listed.values().stream().anyMatch(Tileset::hasObjects)) {
            notes.accept(Message.of(
                            "was saved with %d columns and its image has %d, so shapes may lie on other tiles: open it in Tiled, and let it adjust them",
                            saved, columns)
                    .about(file));
        }
        listed.tailMap(count).forEach((id, tile) -> {
            if (hasObjects(tile)) {
                notes.accept(Message.of("tile %d lies outside the image, and is left out", id)
                        .about(file));
            }
        });
    }

    /** What an image must measure at least, to hold the tiles that the file tells of. */
    private Images.Size sizeOfCells(Sheet sheet) {
        double count = Math.max(root.number("tilecount", 1), listed.isEmpty() ? 1 : listed.lastKey() + 1);
        double columns = root.number("columns", 0) < 1 ? count : root.number("columns", 0);
        return new Images.Size((int) (sheet.margin() + columns * (sheet.cellWidth() + sheet.spacing())), (int)
                (sheet.margin() + Math.ceil(count / columns) * (sheet.cellHeight() + sheet.spacing())));
    }

    private void addPicture(int id, Item tile) {
        Item.Image image = tile.image().orElse(null);
        if (image == null) {
            if (hasObjects(tile)) {
                notes.accept(
                        Message.of("tile %d has no image, and is left out", id).about(file));
            }
            return;
        }
        Art whole =
                picture(image, new Images.Size((int) root.number("tilewidth", 1), (int) root.number("tileheight", 1)));
        Frame region = region(tile);
        tiles.add(new Tile(
                id,
                tile,
                region == null || region.pageArea().equals(whole.bounds())
                        ? whole
                        : Art.of(whole.source().withPlace(new Place.Cut(region)))));
    }

    /** An image that cannot be read keeps the size that the file remembers, or else {@code likely}. */
    private Art picture(Item.Image image, Images.Size likely) {
        String clear = image.clearColour().replace("#", "");
        // An embedded image has no path, so it stands as one that is missing.
        String written = image.source().isEmpty() ? FileNames.nameOf(file) + ".png" : image.source();
        ArtSource source = ArtSource.of(images.find(written).orElseGet(() -> resolve(written)))
                .withBackground(clear.matches("\\p{XDigit}{6}") ? Background.key(Integer.parseInt(clear, 16)) : null);
        try {
            return Art.of(source);
        } catch (SnugException e) {
            notes.accept(
                    image.source().isEmpty()
                            ? Message.of("has an image that is no file of its own")
                                    .about(file)
                            : e.reason());
            return new Art(
                    source, length(image.width(), likely.width()), length(image.height(), likely.height()), null);
        }
    }

    private Path resolve(String written) {
        return FileNames.resolve(file, written.replace('\\', '/'));
    }

    private static int length(double saved, int likely) {
        return (int) Math.max(1, Math.min(Limits.IMAGE_SIDE, saved > 0 ? saved : likely));
    }

    private static boolean hasObjects(Item tile) {
        return tile.part("objectgroup")
                .flatMap(group -> group.parts("object").stream().findAny())
                .isPresent();
    }

    private static @Nullable Frame region(Item tile) {
        return tile.text("width").isEmpty()
                ? null
                : Frame.of(side(tile, "x", 0), side(tile, "y", 0), side(tile, "width", 1), side(tile, "height", 1));
    }

    private static int side(Item item, String name, int least) {
        return item.whole(name, least, Limits.IMAGE_SIDE);
    }
}
