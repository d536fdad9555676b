package snug.format;

import java.util.ArrayList;
import java.util.List;
import snug.format.json.JsonFormat;
import snug.format.love.LoveFormat;
import snug.format.svg.SvgFormat;
import snug.format.template.TemplateFormat;
import snug.format.tiled.TiledFormat;
import snug.format.tiled.TiledReader;
import snug.io.Message;
import snug.io.SnugException;

/** Every format that Snug writes or reads. Adding one is a line here. */
public final class Formats {
    public static final String DEFAULT = "json";

    private Formats() {}

    public static List<Format> all() {
        List<Format> formats = new ArrayList<>();
        formats.add(new JsonFormat());
        formats.add(new TiledFormat());
        formats.add(new LoveFormat());
        formats.add(new SvgFormat());
        formats.add(new TemplateFormat());
        return formats;
    }

    public static List<SpriteReader> readers() {
        List<SpriteReader> readers = new ArrayList<>();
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
