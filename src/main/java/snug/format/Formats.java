package snug.format;

import java.util.ArrayList;
import java.util.List;
import snug.format.atlas.GdxAtlasReader;
import snug.format.atlas.JsonAtlasReader;
import snug.format.atlas.PlistAtlasReader;
import snug.format.atlas.XmlAtlasReader;
import snug.format.cocos.CocosFormat;
import snug.format.cocos.CocosReader;
import snug.format.cocos2dx.Cocos2dxFormat;
import snug.format.godot.GodotSceneFormat;
import snug.format.godot.GodotTileSetFormat;
import snug.format.json.JsonFormat;
import snug.format.libgdx.BodyEditorReader;
import snug.format.libgdx.LibgdxFormat;
import snug.format.love.LoveFormat;
import snug.format.phaser.PhaserFormat;
import snug.format.physicseditor.PesReader;
import snug.format.svg.SvgFormat;
import snug.format.template.TemplateFormat;
import snug.format.tiled.TiledFormat;
import snug.format.tiled.TiledReader;
import snug.format.unity.UnityFormat;
import snug.io.Message;
import snug.io.SnugException;

/** Every format that Snug writes or reads. Adding one is a line here. */
public final class Formats {
    public static final String DEFAULT = "json";

    private Formats() {}

    public static List<Format> all() {
        List<Format> formats = new ArrayList<>();
        formats.add(new JsonFormat());
        formats.add(CocosFormat.version3());
        formats.add(CocosFormat.version2());
        formats.add(new UnityFormat());
        formats.add(new PhaserFormat());
        formats.add(new Cocos2dxFormat());
        formats.add(new LibgdxFormat());
        formats.add(GodotSceneFormat.godot4());
        formats.add(GodotSceneFormat.godot3());
        formats.add(new GodotTileSetFormat());
        formats.add(new TiledFormat());
        formats.add(new LoveFormat());
        formats.add(new SvgFormat());
        formats.add(new TemplateFormat());
        return formats;
    }

    public static List<SpriteReader> readers() {
        List<SpriteReader> readers = new ArrayList<>();
        readers.add(new CocosReader());
        readers.add(new BodyEditorReader());
        readers.add(new JsonAtlasReader());
        readers.add(new PlistAtlasReader());
        readers.add(new GdxAtlasReader());
        readers.add(new XmlAtlasReader());
        readers.add(new PesReader());
        readers.add(new TiledReader());
        return readers;
    }

    public static Format named(String name) {
        return all().stream()
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new SnugException(Message.of("there is no format named \"%s\"", name)));
    }
}
