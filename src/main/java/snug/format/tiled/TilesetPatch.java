package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import snug.format.Digests;
import snug.format.Export;
import snug.format.Output;
import snug.format.PageArt;
import snug.format.tiled.Tileset.Tile;
import snug.geometry.Bounds;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.io.XmlText;
import snug.project.Sprite;

/** Puts the sprites' colliders on the tiles that show them. A collection gains a tile for each sprite that it lacks. */
final class TilesetPatch {
    private final Export export;
    private final Path file;
    private final XmlPatch xml;
    private final Tileset tileset;
    private final NavigableMap<Integer, Element> listed;
    private final PageArt art;
    private final Map<String, Sprite> byName = new HashMap<>();
    private final Set<String> placed = new HashSet<>();
    private final Map<Path, Images.Size> sizes = new HashMap<>();
    private final Digests found = new Digests();
    private final Digests written = new Digests();

    TilesetPatch(Export export, Path file, String text) {
        this.export = export;
        this.file = file;
        xml = new XmlPatch(file, text);
        if (!xml.root().getTagName().equals("tileset")) {
            throw SnugException.in(file, "is not a Tiled tileset");
        }
        tileset = new Tileset(file, xml.root());
        listed = tileset.listed();
        art = new PageArt(export.sprites());
        export.sprites().forEach(sprite -> byName.put(sprite.name(), sprite));
    }

    static String image(Path file, ArtSource source, Images.Size size) {
        Integer clear = source.background();
        return "<image"
                + XmlText.attributes(
                        "source", FileNames.relative(FileNames.folderOf(file), source.image()),
                        "trans", clear == null ? null : HexFormat.of().toHexDigits(clear, 6),
                        "width", size.width(),
                        "height", size.height())
                + "/>";
    }

    Output output() {
        tileset.tiles().forEach(this::update);
        List<Sprite> missing = export.sprites().stream()
                .filter(sprite -> !placed.contains(sprite.name()))
                .toList();
        if (tileset.sheet().isEmpty()) {
            add(missing);
        } else if (placed.isEmpty()) {
            throw SnugException.in(file, "has no tile that shows any of these sprites");
        } else {
            missing.forEach(sprite -> export.note(
                    Message.of("has no tile that shows %s", sprite.name()).about(file)));
        }
        return new Output(file, xml.result(), found.byKey(), written.byKey());
    }

    private void update(Tile tile) {
        Path image = tileset.path(tile.image());
        Optional<Sprite> named = named(tile, image);
        if (named.isPresent()) {
            named.filter(TilesetPatch::isFrame).ifPresent(frame -> follow(tile, frame));
            replace(tile, objects(List.of(named.get()), PageArt.area(named.get())));
        } else if (!art.on(image).isEmpty()) {
            Frame region = Objects.requireNonNullElseGet(
                    tile.region(),
                    () -> Frame.of(0, 0, size(image).width(), size(image).height()));
            List<Sprite> shown = art.within(image, region.pageArea());
            if (!shown.isEmpty() || (tile.group().isPresent() && export.isErased(art.on(image), region.pageArea()))) {
                replace(tile, objects(shown, region.pageArea()));
            }
        }
    }

    /** The name tells sprites apart that share a picture, and finds a frame that has moved. */
    private Optional<Sprite> named(Tile tile, Path image) {
        String name = tile.spriteName().orElse(FileNames.withoutExtension(FileNames.nameOf(image)));
        return Optional.ofNullable(byName.get(name))
                .filter(sprite -> tileset.sheet().isEmpty())
                .filter(sprite -> isFrame(sprite)
                        ? tile.spriteName().isPresent()
                        : tile.region() == null && art.on(image).contains(sprite));
    }

    /** A repack moves a frame, and its tile goes with it. */
    private void follow(Tile tile, Sprite frame) {
        Element element = Objects.requireNonNull(tile.element());
        Bounds area = PageArt.area(frame);
        Path page = frame.art().source().image();
        Frame region = tile.region();
        if (region == null
                || !region.pageArea().equals(area)
                || !art.on(tileset.path(tile.image())).contains(frame)) {
            written.add("frames", "moved");
            xml.set(element, "x", area.minX());
            xml.set(element, "y", area.minY());
            xml.set(element, "width", area.width());
            xml.set(element, "height", area.height());
            xml.replace(tile.image(), List.of(image(file, frame.art().source(), size(page))));
        }
    }

    private List<TileObject> objects(List<Sprite> sprites, Bounds shown) {
        sprites.forEach(sprite -> placed.add(sprite.name()));
        return sprites.stream()
                .flatMap(sprite -> TileShapes.objects(export.collider(sprite, PageArt.inside(sprite, shown))).stream())
                .toList();
    }

    /** Objects that the user added beside Snug's stay. Those that stand in place of Snug's are replaced. */
    private void replace(Tile tile, List<TileObject> wanted) {
        List<Map.Entry<Element, TileObject>> colliders = tile.objects().stream()
                .flatMap(element -> TileObject.read(file, element).map(object -> Map.entry(element, object)).stream())
                .toList();
        boolean takesOver = !wanted.isEmpty()
                && colliders.stream().noneMatch(entry -> entry.getValue().isSnugs());
        List<Map.Entry<Element, TileObject>> old = colliders.stream()
                .filter(entry -> takesOver || entry.getValue().isSnugs())
                .toList();
        if (digest(found, tile.id(), old.stream().map(Map.Entry::getValue).toList())
                .equals(digest(written, tile.id(), wanted))) {
            return;
        }
        for (int i = 0; i < old.size(); i++) {
            Element element = old.get(i).getKey();
            xml.replace(element, i < wanted.size() ? wanted.get(i).lines(tileset.id(element)) : List.of());
        }
        if (wanted.size() > old.size()) {
            int firstId = tile.objects().stream().mapToInt(tileset::id).max().orElse(0) + 1;
            insert(tile, lines(wanted.subList(old.size(), wanted.size()), firstId));
        }
    }

    private void insert(Tile tile, List<String> objects) {
        if (tile.group().isPresent()) {
            xml.append(tile.group().get(), objects);
        } else if (tile.element() != null) {
            xml.append(tile.element(), group(objects));
        } else {
            insertTile(tile.id(), "", group(objects));
        }
    }

    private void insertTile(int id, String attributes, List<String> inside) {
        List<String> lines = XmlLines.element("tile", XmlText.attributes("id", id) + attributes, inside);
        Optional.ofNullable(listed.higherEntry(id))
                .map(Map.Entry::getValue)
                .or(() -> XmlFiles.children(xml.root(), "wangsets").stream().findFirst())
                .ifPresentOrElse(next -> xml.insertBefore(next, lines), () -> xml.append(xml.root(), lines));
    }

    private void add(List<Sprite> sprites) {
        int id = listed.isEmpty() ? 0 : listed.lastKey() + 1;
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
            xml.set(xml.root(), "tilecount", listed.size() + sprites.size());
        }
    }

    private void add(int id, Sprite sprite) {
        ArtSource source = sprite.art().source();
        Bounds area = PageArt.area(sprite);
        List<String> inside = new ArrayList<>();
        if (isFrame(sprite) || !sprite.name().equals(FileNames.withoutExtension(FileNames.nameOf(source.image())))) {
            inside.addAll(
                    TileObject.Property.lines(Map.of(Tileset.SPRITE, new TileObject.Property("", sprite.name()))));
        }
        inside.add(image(file, source, size(source.image())));
        List<TileObject> objects = objects(List.of(sprite), area);
        digest(written, id, objects);
        inside.addAll(objects.isEmpty() ? List.of() : group(lines(objects, 1)));
        String region = "";
        if (isFrame(sprite)) {
            export.note(Message.of("has tiles that are parts of an image, which needs Tiled 1.9 or newer")
                    .about(file));
            region = XmlText.attributes(
                    "x", area.minX(), "y", area.minY(), "width", area.width(), "height", area.height());
        }
        if (PageArt.degrees(sprite) != 0) {
            export.note(Message.of("is turned in its atlas, so Tiled shows it and its shapes turned")
                    .about(sprite.name()));
        }
        insertTile(id, region, inside);
    }

    private List<String> digest(Digests digests, int id, List<TileObject> objects) {
        List<String> descriptions = objects.stream()
                .map(object -> object.description(file))
                .sorted()
                .toList();
        descriptions.forEach(description -> digests.add("tile " + id, description));
        return descriptions;
    }

    private Images.Size size(Path image) {
        return sizes.computeIfAbsent(image, Images::size);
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
        return XmlLines.element("objectgroup", XmlText.attributes("draworder", "index"), objects);
    }
}
