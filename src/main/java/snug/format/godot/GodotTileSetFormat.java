package snug.format.godot;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** A Godot 4 TileSet whose tiles have collision polygons: in a file of its own, or inside a scene. */
public final class GodotTileSetFormat extends Format {
    public GodotTileSetFormat() {
        super("godot-tileset", ".tres", Message.of("Godot 4: a TileSet with tile colliders"));
    }

    @Override
    public boolean isNamedBy(Path file) {
        return LinkedFiles.isText(file);
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.CENTRE,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.of(Feature.PATCHES, Feature.ONE_WAY, Feature.FRICTION, Feature.RESTITUTION, Feature.FILTERS));
    }

    @Override
    public List<Output> write(Export export) {
        boolean inScene = FileNames.hasEnding(export.file(), ".tscn");
        FileEdit edit = FileEdit.open(
                export,
                export.file(),
                inScene ? "[gd_scene format=3]\n" : "[gd_resource type=\"TileSet\" format=3]\n\n[resource]\n");
        List<TileSetPatch> tileSets = edit.document()
                .sections(inScene ? "sub_resource" : "resource")
                .filter(resource -> !inScene || resource.type().equals("TileSet"))
                .map(resource -> new TileSetPatch(edit, resource))
                .toList();
        if (tileSets.isEmpty()) {
            throw inScene
                    ? SnugException.in(export.file(), "holds no TileSet of its own: export to the TileSet's .tres file")
                    : SnugException.in(export.file(), "is a TileSet with nothing in it");
        }
        Set<String> present = new HashSet<>();
        tileSets.forEach(tileSet -> present.addAll(tileSet.followArt()));
        List<Sprite> missing = export.sprites().stream()
                .filter(sprite -> !present.contains(sprite.name()))
                .toList();
        if (export.options().addMissing() || (!inScene && tileSets.get(0).isSnugsOwn())) {
            tileSets.get(0).add(missing);
        } else {
            edit.noteLeftOut(missing.stream().map(Sprite::name).toList());
        }
        tileSets.forEach(TileSetPatch::replacePolygons);
        return List.of(edit.output());
    }
}
