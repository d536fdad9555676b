package snug.format;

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
        return List.of(
                new JsonFormat(),
                CocosFormat.version3(),
                CocosFormat.version2(),
                new UnityFormat(),
                new PhaserFormat(),
                new Cocos2dxFormat(),
                new LibgdxFormat(),
                GodotSceneFormat.godot4(),
                GodotSceneFormat.godot3(),
                new GodotTileSetFormat(),
                new TiledFormat(),
                new LoveFormat(),
                new SvgFormat(),
                new TemplateFormat());
    }

    public static List<SpriteReader> readers() {
        return List.of(
                new CocosReader(),
                new BodyEditorReader(),
                new JsonAtlasReader(),
                new PlistAtlasReader(),
                new GdxAtlasReader(),
                new XmlAtlasReader(),
                new PesReader(),
                new TiledReader());
    }

    public static Format named(String name) {
        return all().stream()
                .filter(format -> format.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new SnugException(Message.of("there is no format named \"%s\"", name)));
    }
}
