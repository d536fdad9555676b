package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import snug.collider.PageArt;
import snug.collider.Placement;
import snug.format.Export;
import snug.format.Output;
import snug.format.patch.Patch;
import snug.geometry.Bounds;
import snug.image.ArtSource;
import snug.image.Background;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.io.XmlText;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** Puts the sprites' colliders on the tiles that show them. A collection gains a tile for each sprite that it lacks. */
final class TilesetPatch {
    private final Export export;
    private final Path file;
    private final XmlPatch xml;
    private final Tileset tileset;
    private final PageArt art;

    private final Set<String> placed = new HashSet<>();
    private final Set<String> usersOwn = new HashSet<>();
    private final Map<Path, Images.Size> sizes = new HashMap<>();
    private final Patch patch;

    TilesetPatch(Export export, Path file, String text) {
        this.export = export;
        this.file = file;
        patch = new Patch(file, export::note);
        xml = new XmlPatch(file, text);
        String kind = xml.root().getTagName();
        if (!kind.equals("tileset")) {
            throw kind.equals("map") ? Tileset.isMap(file) : SnugException.in(file, "is not a Tiled tileset");
        }
        tileset = new Tileset(new XmlItem(file, xml.root()), export::note);
        art = new PageArt(export.sprites());
    }

    static String image(Path file, ArtSource source, Images.Size size) {
        Background clear = source.background();
        return "<image"
                + XmlText.attributes(
                        "source", FileNames.relative(FileNames.folderOf(file), source.image()),
                        "trans", clear == null ? null : HexFormat.of().toHexDigits(clear.rgb(), 6),
                        "width", size.width(),
                        "height", size.height())
                + "/>";
    }

    Output output() {
        List<Tile> toUpdate =
                tileset.tiles().stream().filter(tile -> !keepsOwn(tile)).toList();
        toUpdate.forEach(this::update);
        List<Sprite> missing = export.sprites().stream()
                .filter(sprite -> !placed.contains(sprite.name()))
                .toList();
        if (tileset.isCollection()) {
            add(missing);
        } else if (placed.isEmpty()) {
            throw SnugException.in(file, "has no tile that shows any of these sprites");
        } else {
            missing.forEach(sprite -> patch.note(Message.of("has no tile that shows %s", sprite.name())));
        }
        return patch.output(xml.result());
    }

    /** Whether the tile's objects are what a sprite was read from, unchanged. They then stay as they are spelled. */
    private boolean keepsOwn(Tile tile) {
        ExportOptions options = export.options();
        if (tile.objects().isEmpty() || options.style() == ExportOptions.Style.CHAIN || options.precision() != null) {
            return false;
        }
        List<Sprite> shown = named(tile).map(List::of).orElseGet(() -> art.within(tile.image(), tile.area()));
        if (shown.size() != 1 || !fills(shown.get(0), tile)) {
            return false;
        }
        Sprite sprite = shown.get(0);
        StandingObjects standing = new StandingObjects(tileset, tile);
        if (!standing.areSourceOf(sprite)) {
            return false;
        }
        List<TileObject> snugs = standing.snugs();
        record(tile.id(), snugs, snugs);
        placed.add(sprite.name());
        if (snugs.isEmpty()) {
            usersOwn.add(sprite.name());
        }
        return true;
    }

    private void update(Tile tile) {
        Optional<Sprite> named = named(tile);
        if (named.isPresent()) {
            named.filter(sprite -> !fills(sprite, tile))
                    .filter(TilesetPatch::isFrame)
                    .ifPresent(frame -> follow(tile, frame));
            replace(tile, List.of(named.get()), PageArt.area(named.get()));
            return;
        }
        List<Sprite> shown = art.within(tile.image(), tile.area()).stream()
                .filter(sprite -> !usersOwn.contains(sprite.name()))
                .toList();
        if (!shown.isEmpty() || (tile.group().isPresent() && export.isErased(art.on(tile.image()), tile.area()))) {
            replace(tile, shown, tile.area());
        }
    }

    /** The name tells sprites apart that share a picture, and finds a frame that has moved. */
    private Optional<Sprite> named(Tile tile) {
        return export.spriteNamed(tileset.name(tile))
                .filter(sprite -> tileset.isCollection())
                .filter(sprite -> (isFrame(sprite) && tile.spriteName().isPresent()) || fills(sprite, tile));
    }

    private boolean fills(Sprite sprite, Tile tile) {
        return PageArt.area(sprite).equals(tile.area())
                && art.on(tile.image()).stream().anyMatch(other -> other.name().equals(sprite.name()));
    }

    /** A repack moves a frame, and its tile goes with it. */
    private void follow(Tile tile, Sprite frame) {
        Item item = Objects.requireNonNull(tile.item());
        Element element = XmlItem.elementOf(item);
        Bounds area = PageArt.area(frame);
        ArtSource source = frame.art().source();
        patch.record("frames", List.of(), List.of("moved"));
        xml.set(element, "x", area.minX());
        xml.set(element, "y", area.minY());
        xml.set(element, "width", area.width());
        xml.set(element, "height", area.height());
        xml.replace(XmlItem.elementOf(item.part("image").orElseThrow()), List.of(image(file, source, size(frame))));
    }

    private List<TileObject> objects(List<Sprite> sprites, Bounds shown) {
        TileGrid grid = tileset.grid(shown.height());
        List<TileObject> objects = new ArrayList<>();
        for (Sprite sprite : sprites) {
            placed.add(sprite.name());
            Placement placement =
                    PageArt.inside(sprite, shown).then(grid.toTile().inverse());
            PartObjects.of(export.collider(grid.drawable(sprite), placement)).forEach(objects::add);
        }
        if (objects.stream().anyMatch(object -> object.kind().equals(TileObject.CAPSULE))) {
            patch.note(Message.of("has capsules, which need Tiled 1.12 or newer"));
        }
        return objects;
    }

    /** No shape doubles an object of the user's that stays. */
    private void replace(Tile tile, List<Sprite> sprites, Bounds shown) {
        StandingObjects standing = new StandingObjects(tileset, tile);
        boolean anyShapes = sprites.stream().anyMatch(sprite -> !sprite.shapes().isEmpty());
        List<Item> old =
                Patch.replaced(standing.items(), item -> standing.object(item).isSnugs(), item -> anyShapes);
        boolean noneStay = old.size() == standing.items().size();
        List<TileObject> wanted = objects(
                noneStay
                        ? sprites
                        : sprites.stream().map(standing::withoutUsers).toList(),
                shown);
        if (!record(tile.id(), old.stream().map(standing::object).toList(), wanted)) {
            return;
        }
        for (int i = 0; i < old.size(); i++) {
            Item item = old.get(i);
            xml.replace(
                    XmlItem.elementOf(item), i < wanted.size() ? wanted.get(i).lines(item.id()) : List.of());
        }
        if (wanted.size() > old.size()) {
            int firstId = tile.objects().stream().mapToInt(Item::id).max().orElse(0) + 1;
            insert(tile, lines(wanted.subList(old.size(), wanted.size()), firstId));
        }
    }

    private void insert(Tile tile, List<String> objects) {
        if (tile.group().isPresent()) {
            xml.append(XmlItem.elementOf(tile.group().get()), objects);
        } else if (tile.item() != null) {
            xml.append(XmlItem.elementOf(tile.item()), group(objects));
        } else {
            insertTile(tile.id(), "", group(objects));
        }
    }

    private void insertTile(int id, String attributes, List<String> inside) {
        List<String> lines = XmlPatch.element("tile", XmlText.attributes("id", id) + attributes, inside);
        Optional.ofNullable(tileset.listed().higherEntry(id))
                .map(next -> XmlItem.elementOf(next.getValue()))
                .or(() -> XmlFiles.children(xml.root(), "wangsets").stream().findFirst())
                .ifPresentOrElse(next -> xml.insertBefore(next, lines), () -> xml.append(xml.root(), lines));
    }

    private void add(List<Sprite> sprites) {
        int id = tileset.listed().isEmpty() ? 0 : tileset.listed().lastKey() + 1;
        double width = XmlFiles.number(file, xml.root(), "tilewidth", 1);
        double height = XmlFiles.number(file, xml.root(), "tileheight", 1);
        for (Sprite sprite : sprites) {
            add(id++, sprite);
            width = Math.max(width, PageArt.area(sprite).width());
            height = Math.max(height, PageArt.area(sprite).height());
        }
        if (!sprites.isEmpty()) {
            xml.set(xml.root(), "tilewidth", width);
            xml.set(xml.root(), "tileheight", height);
            xml.set(xml.root(), "tilecount", tileset.listed().size() + sprites.size());
        }
    }

    private void add(int id, Sprite sprite) {
        ArtSource source = sprite.art().source();
        Bounds area = PageArt.area(sprite);
        List<String> inside = new ArrayList<>();
        if (isFrame(sprite) || !sprite.name().equals(FileNames.stemOf(source.image()))) {
            inside.addAll(TileObject.Property.lines(Map.of(Tile.SPRITE, new TileObject.Property("", sprite.name()))));
        }
        inside.add(image(file, source, size(sprite)));
        List<TileObject> objects = objects(List.of(sprite), area);
        record(id, List.of(), objects);
        inside.addAll(objects.isEmpty() ? List.of() : group(lines(objects, 1)));
        String region = "";
        if (isFrame(sprite)) {
            patch.note(Message.of("has tiles that are parts of an image, which needs Tiled 1.9 or newer"));
            region = XmlText.attributes(
                    "x", area.minX(), "y", area.minY(), "width", area.width(), "height", area.height());
        }
        if (PageArt.degrees(sprite) != 0) {
            export.note(sprite, Message.of("is turned in its atlas, so Tiled shows it and its shapes turned"));
        }
        insertTile(id, region, inside);
    }

    private boolean record(int id, List<TileObject> before, List<TileObject> after) {
        return patch.record("tile " + id, descriptions(before), descriptions(after));
    }

    private List<String> descriptions(List<TileObject> objects) {
        return objects.stream().map(object -> object.description(file)).toList();
    }

    private Images.Size size(Sprite sprite) {
        return sizes.computeIfAbsent(
                sprite.art().source().image(), unused -> sprite.art().pageSize());
    }

    private static boolean isFrame(Sprite sprite) {
        return sprite.art().source().frame() != null;
    }

    private static List<String> lines(List<TileObject> objects, int firstId) {
        return IntStream.range(0, objects.size())
                .boxed()
                .flatMap(i -> objects.get(i).lines(firstId + i).stream())
                .toList();
    }

    private static List<String> group(List<String> objects) {
        return XmlPatch.element("objectgroup", XmlText.attributes("draworder", "index"), objects);
    }
}
