package snug.format.cocos;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snug.geometry.Bounds;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;

/**
 * A picture as Cocos Creator has imported it, from the .meta file of an image or an atlas.
 *
 * @param asset the image or the atlas descriptor
 * @param atlasUuid empty for a plain image
 * @param whole the untrimmed picture
 * @param trimmed what is left of it, in its own pixels
 */
record SpriteFrame(
        String uuid, String name, Path asset, String atlasUuid, Bounds whole, Bounds trimmed, Dialect dialect) {
    static final String META = ".meta";

    /** The frames of an image or atlas; none when it has no .meta file, or another program's. */
    static List<SpriteFrame> allOf(Path asset) {
        Path file = asset.resolveSibling(FileNames.nameOf(asset) + META);
        String text = Files.isRegularFile(file) ? InputFiles.text(file) : "";
        if (!text.contains("\"subMetas\"")) {
            return List.of();
        }
        JsonNode meta = JsonNode.parse(file, text);
        String atlasUuid = Images.isImage(asset) ? "" : meta.get("uuid").text();
        List<SpriteFrame> frames = new ArrayList<>();
        meta.get("subMetas").members().forEach((key, entry) -> {
            JsonNode data = entry.find("userData").orElse(entry);
            if (data.find("rawWidth").isPresent()) {
                Bounds whole = new Bounds(0, 0, side(data, "rawWidth"), side(data, "rawHeight"));
                Dialect dialect = entry.find("userData").isPresent() ? Dialect.V3 : Dialect.V2;
                String uuid = entry.get("uuid").text();
                frames.add(new SpriteFrame(
                        uuid, entry.text("name", key), asset, atlasUuid, whole, trimmed(data, whole), dialect));
            }
        });
        return frames;
    }

    /** What an atlas frame's name comes to in either version: 3 drops the extension, and both replace slashes. */
    static String key(String frameName) {
        return frameName.replaceAll("[/\\\\]", "-").replaceFirst("(?i)\\.(png|jpe?g|webp|bmp|gif|psd|tga)$", "");
    }

    /** By the offset, which runs from centre to centre with y up: in an atlas, trimX and trimY are places on the page. */
    private static Bounds trimmed(JsonNode data, Bounds whole) {
        double width = side(data, "width");
        double height = side(data, "height");
        double left = (whole.width() - width) / 2 + offset(data, "offsetX");
        double top = (whole.height() - height) / 2 - offset(data, "offsetY");
        return new Bounds(left, top, left + width, top + height);
    }

    private static double offset(JsonNode data, String name) {
        double offset = data.number(name, 0);
        data.require(Math.abs(offset) <= Limits.IMAGE_SIDE, Message.of("a frame that lies within its image"));
        return offset;
    }

    private static double side(JsonNode data, String name) {
        double side = data.get(name).number();
        data.get(name).require(side >= 1 && side <= Limits.IMAGE_SIDE, Message.of("a size in pixels"));
        return side;
    }
}
