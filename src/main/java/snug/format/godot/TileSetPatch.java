package snug.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snug.collider.PageArt;
import snug.collider.Part;
import snug.collider.Placement;
import snug.format.godot.TileSource.Tile;
import snug.image.ArtSource;
import snug.io.Message;
import snug.project.Art;
import snug.project.Physics;
import snug.project.Sprite;

/** Puts sprites' colliders on the tiles that show them, in a TileSet that is new or the user's. */
final class TileSetPatch {
    private static final String SOURCE = "TileSetAtlasSource";

    /** The mark of a source that Snug made for a sheet. That of any other is the name of its one sprite. */
    private static final String SHEET = "/sheet";

    private final FileEdit edit;
    private final GodotDocument document;
    private final Section tileSet;
    private final String scope;
    private final PageArt art;
    private final Textures textures;
    private final List<TileSource> sources = new ArrayList<>();

    private int nextSource;

    TileSetPatch(FileEdit edit, Section tileSet) {
        this.edit = edit;
        this.tileSet = tileSet;
        document = edit.document();
        scope = tileSet.tag().equals("resource") ? "" : tileSet.attribute("id") + " ";
        art = new PageArt(edit.export().sprites());
        textures = new Textures(document, art);

        for (String key : tileSet.keys()) {
            if (TileSource.KEY.matcher(key).matches()) {
                nextSource = Math.max(nextSource, Integer.parseInt(key.substring(key.indexOf('/') + 1)) + 1);
                tileSet.get(key)
                        .flatMap(document::resource)
                        .filter(source -> source.tag().equals("sub_resource")
                                && source.type().equals(SOURCE))
                        .ifPresent(source -> sources.add(new TileSource(key, source)));
            }
        }
    }

    /** Gives each tile the polygons of what it shows. */
    void replacePolygons() {
        document.addResourcesBefore(tileSet);
        Map<Tile, List<Part.Solid>> wanted = new LinkedHashMap<>();
        Set<Integer> usedByOthers = new HashSet<>();
        for (TileSource source : sources) {
            for (Tile tile : source.tiles()) {
                List<Sprite> shown = shown(tile);
                if (shown.isEmpty() && !isErased(tile)) {
                    new TilePolygons(edit, scope, tile).standing().forEach(one -> usedByOthers.add(one.layer()));
                } else {
                    Stream<Part.Solid> parts = shown.stream().flatMap(sprite -> parts(tile, sprite));
                    wanted.put(tile, parts.toList());
                }
            }
        }
        List<Physics> physics = wanted.values().stream()
                .flatMap(List::stream)
                .map(part -> part.shape().physics())
                .toList();
        PhysicsLayers layers = new PhysicsLayers(edit, tileSet, physics, usedByOthers);
        physics.forEach(layers::layerFor);
        wanted.forEach((tile, parts) -> new TilePolygons(edit, scope, tile).replace(parts, layers));
    }

    /** Brings the sources that Snug made up to date, and gives the names of the sprites that have a tile. */
    Set<String> followArt() {
        Set<String> present = new HashSet<>();
        for (TileSource source : sources) {
            Sprite own = edit.export().spriteNamed(mark(source)).orElse(null);
            if (own != null && own.art().source().sheet() == null && layOut(source, own)) {
                source.declare(own);
                present.add(own.name());
            }
            source.tiles().forEach(tile -> shown(tile).forEach(sprite -> present.add(sprite.name())));
        }
        return present;
    }

    /** Whether it has no tiles but those that Snug laid out. */
    boolean isSnugsOwn() {
        return sources.size()
                        == tileSet.keys().stream()
                                .filter(TileSource.KEY.asMatchPredicate())
                                .count()
                && sources.stream().noneMatch(source -> mark(source).isEmpty() || source.hasAnimatedTiles());
    }

    void add(List<Sprite> sprites) {
        document.addResourcesBefore(tileSet);
        Map<List<Object>, TileSource> sheets = new HashMap<>();
        for (Sprite sprite : sprites) {
            ArtSource place = sprite.art().source();
            TileSource source = place.sheet() == null
                    ? addSource(sprite, sprite.name())
                    : sheets.computeIfAbsent(List.of(place.image(), place.sheet()), unused -> sheetOf(sprite));
            source.declare(sprite);
            edit.patch().changed();
            if (PageArt.degrees(sprite) != 0) {
                edit.note(Message.of("%s is turned in its atlas, so its tile is turned too", sprite.name()));
            }
        }
    }

    private TileSource sheetOf(Sprite cell) {
        Map<String, String> grid = TileSource.grid(edit, cell);
        List<String> keys = List.copyOf(grid.keySet());
        String wanted = edit.meanings().of(document.settings(grid), keys);
        return sources.stream()
                .filter(source -> !source.hasAnimatedTiles()
                        && edit.meanings().of(source.section(), keys).equals(wanted))
                .findFirst()
                .orElseGet(() -> addSource(cell, SHEET));
    }

    private TileSource addSource(Sprite sprite, String mark) {
        if (tileSet.keys().isEmpty()) {
            Art cell = sprite.art();
            edit.meanings().put(tileSet, "tile_size", Value.call("Vector2i", cell.width(), cell.height()));
        }
        TileSource source = new TileSource("sources/" + nextSource++, document.addResource(SOURCE));
        layOut(source, sprite);
        document.setMetadata(source.section(), FileEdit.MARK, mark);
        tileSet.set(source.key(), document.reference(source.section()));
        sources.add(source);
        return source;
    }

    /** Whether the source had to change to show the sprite, as after a repack. */
    private boolean layOut(TileSource source, Sprite sprite) {
        boolean changed = false;
        for (Map.Entry<String, String> setting : TileSource.grid(edit, sprite).entrySet()) {
            if (edit.meanings().put(source.section(), setting.getKey(), setting.getValue())) {
                source.section().moveBefore(setting.getKey(), TileSource.TILE_KEY);
                changed = true;
            }
        }
        if (changed) {
            edit.patch().changed();
        }
        return changed;
    }

    /** The mark tells sprites apart that share a picture. */
    private List<Sprite> shown(Tile tile) {
        Sprite own = edit.export().spriteNamed(mark(tile.source())).orElse(null);
        if (own != null && texture(tile).map(tile::region).equals(Optional.of(PageArt.area(own)))) {
            return List.of(own);
        }
        return texture(tile)
                .map(texture -> art.within(texture.image(), texture.visible(tile.region(texture))))
                .orElse(List.of());
    }

    private boolean isErased(Tile tile) {
        return texture(tile)
                .filter(texture -> edit.export().isErased(art.on(texture.image()), tile.region(texture)))
                .isPresent();
    }

    /** A sensor would be a wall in a TileSet, so it is left out. */
    private Stream<Part.Solid> parts(Tile tile, Sprite sprite) {
        Placement placement = PageArt.onPage(sprite)
                .then(tile.toCell(tile.region(texture(tile).orElseThrow())));
        return edit.export().collider(sprite, placement).parts().stream()
                .filter(part -> !part.shape().physics().sensor())
                .map(Part.Solid.class::cast);
    }

    private Optional<Textures.Texture> texture(Tile tile) {
        return tile.source().section().get("texture").flatMap(textures::texture);
    }

    private String mark(TileSource source) {
        return document.metadata(source.section(), FileEdit.MARK);
    }
}
