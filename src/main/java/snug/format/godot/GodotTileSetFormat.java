package snug.format.godot;

import java.util.EnumSet;
import java.util.List;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.Traits;
import snug.format.Traits.Feature;
import snug.io.Message;
import snug.project.ExportOptions;

/** A Godot 4 TileSet whose tiles have collision polygons. */
public final class GodotTileSetFormat implements Format {
    @Override
    public String name() {
        return "godot-tileset";
    }

    @Override
    public Message title() {
        return Message.of("Godot 4: a TileSet with tile colliders");
    }

    @Override
    public String ending() {
        return ".tres";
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
        Edit edit = Edit.open(export, export.file(), "[gd_resource type=\"TileSet\" format=3]\n\n[resource]\n");
        return List.of(new TileSetPatch(edit).output());
    }
}
