package snug;

import com.google.errorprone.annotations.FormatMethod;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Packs pictures into an atlas of any format, with arithmetic of its own. Every other frame is rotated. */
public final class Packer {
    /** The syntaxes of descriptors. */
    public enum Kind {
        JSON_HASH(".json"),
        JSON_ARRAY(".json"),
        JSON_MULTI(".json"),
        PLIST_0(".plist"),
        PLIST_1(".plist"),
        PLIST_2(".plist"),
        PLIST_3(".plist"),
        GDX_OLD(".atlas"),
        GDX_NEW(".atlas.txt"),
        STARLING(".xml");

        final String ending;

        Kind(String ending) {
            this.ending = ending;
        }
    }

    private record Slot(String name, int x, int w, int h, int left, int top, int fullW, int fullH, boolean rotated) {}

    private Packer() {}

    /** A lopsided drawing in a clear margin, which is another one for each seed. */
    public static BufferedImage picture(int seed) {
        Random random = new Random(seed * 7919L);
        BufferedImage image = new BufferedImage(41, 36, BufferedImage.TYPE_INT_ARGB);
        int left = 1 + random.nextInt(8);
        int top = 1 + random.nextInt(8);
        int width = 18 + random.nextInt(12);
        int height = 14 + random.nextInt(12);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < (y < height - 6 ? 7 : width); x++) {
                image.setRGB(left + x, top + y, 0xFF000000 | random.nextInt(1 << 24));
            }
        }
        return image;
    }

    /** The pictures of these seeds, named by the pattern and their place in the list, from 1. */
    public static Map<String, BufferedImage> numbered(String pattern, int... seeds) {
        Map<String, BufferedImage> pictures = new LinkedHashMap<>();
        for (int seed : seeds) {
            pictures.put(pattern.replace("#", Integer.toString(pictures.size() + 1)), picture(seed));
        }
        return pictures;
    }

    /** With a later time than it had before, however coarse the clock is. */
    public static Path write(BufferedImage image, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        long before = Files.exists(file) ? Files.getLastModifiedTime(file).toMillis() : 0;
        ImageIO.write(image, "png", file.toFile());
        return Files.setLastModifiedTime(file, FileTime.fromMillis(before + 2000));
    }

    /** Writes {@code stem.png} and the descriptor, which it returns. */
    public static Path pack(Kind kind, Path folder, String stem, Map<String, BufferedImage> pictures)
            throws IOException {
        BufferedImage page = new BufferedImage(44 * pictures.size(), 44, BufferedImage.TYPE_INT_ARGB);
        boolean turns = kind != Kind.PLIST_0 && kind != Kind.PLIST_1;
        List<Slot> slots = new ArrayList<>();
        pictures.forEach((name, picture) -> {
            Slot slot = slot(name, picture, 1 + 44 * slots.size(), turns && slots.size() % 2 == 0);
            slots.add(slot);
            for (int j = 0; j < slot.h; j++) {
                for (int i = 0; i < slot.w; i++) {
                    boolean gdx = kind == Kind.GDX_OLD || kind == Kind.GDX_NEW;
                    int x = !slot.rotated ? i : gdx ? j : slot.h - 1 - j;
                    int y = !slot.rotated ? j : gdx ? slot.w - 1 - i : i;
                    page.setRGB(slot.x + x, 2 + y, picture.getRGB(slot.left + i, slot.top + j));
                }
            }
        });
        write(page, folder.resolve(stem + ".png"));
        return Files.writeString(folder.resolve(stem + kind.ending), descriptor(kind, stem + ".png", slots));
    }

    private static Slot slot(String name, BufferedImage picture, int x, boolean rotated) {
        Rectangle box = new Rectangle(-1, -1);
        for (int i = 0; i < picture.getWidth() * picture.getHeight(); i++) {
            if (picture.getRGB(i % picture.getWidth(), i / picture.getWidth()) != 0) {
                box.add(new Rectangle(i % picture.getWidth(), i / picture.getWidth(), 1, 1));
            }
        }
        return new Slot(name, x, box.width, box.height, box.x, box.y, picture.getWidth(), picture.getHeight(), rotated);
    }

    private static String descriptor(Kind kind, String image, List<Slot> slots) {
        String frames = slots.stream()
                .map(slot -> entry(kind, slot))
                .collect(Collectors.joining(kind.ending.equals(".json") ? ",\n" : "\n"));
        return switch (kind) {
            case JSON_HASH -> text("{\"frames\": {\n%s},\n\"meta\": {\"image\": \"%s\"}}\n", frames, image);
            case JSON_ARRAY -> text("{\"meta\": {\"image\": \"%s\"},\n\"frames\": [\n%s]}\n", image, frames);
            case JSON_MULTI -> text("{\"textures\": [{\"image\": \"%s\",\n\"frames\": [\n%s]}]}\n", image, frames);
            case GDX_OLD -> text("\n%s\nsize: %s,44\nformat: RGBA8888\n%s\n", image, 44 * slots.size(), frames);
            case GDX_NEW -> text("%s\nsize:%s,44\npma:true\n%s\n", image, 44 * slots.size(), frames);
            case STARLING -> text("<TextureAtlas imagePath=\"%s\">\n%s\n</TextureAtlas>\n", image, frames);
            default -> text("""
                    <?xml version="1.0" encoding="UTF-8"?>
                    <plist version="1.0"><dict><key>frames</key><dict>
                    %s
                    </dict><key>metadata</key><dict><key>format</key><integer>%s</integer>
                    <key>textureFileName</key><string>%s</string></dict></dict></plist>
                    """, frames, kind.name().substring(6), image);
        };
    }

    private static String entry(Kind kind, Slot s) {
        double across = s.left + s.w / 2.0 - s.fullW / 2.0;
        double up = s.fullH / 2.0 - s.top - s.h / 2.0;
        int below = s.fullH - s.top - s.h;
        String json = text(
                "\"frame\": {\"x\": %d, \"y\": 2, \"w\": %d, \"h\": %d}, \"rotated\": %b, \"trimmed\": true,"
                        + " \"spriteSourceSize\": {\"x\": %d, \"y\": %d, \"w\": %2$d, \"h\": %3$d},"
                        + " \"sourceSize\": {\"w\": %7$d, \"h\": %8$d}",
                s.x, s.w, s.h, s.rotated, s.left, s.top, s.fullW, s.fullH);
        final String plist = "<key>%s</key><dict><key>%s</key><string>{{%d,2},{%d,%d}}</string>"
                + "<key>%s</key><string>{%s,%s}</string><key>%s</key><string>{%d,%d}</string><key>%s</key><%b/></dict>";
        return switch (kind) {
            case JSON_HASH -> text("\"%s\": {%s}", s.name, json);
            case JSON_ARRAY, JSON_MULTI -> text("{\"filename\": \"%s\", %s}", s.name, json);
            case PLIST_0 ->
                text(
                        "<key>%s</key><dict>%s</dict>",
                        s.name,
                        text(
                                        "x=%d y=2 width=%d height=%d offsetX=%s offsetY=%s originalWidth=-%d originalHeight=%d",
                                        s.x, s.w, s.h, across, up, s.fullW, s.fullH)
                                .replaceAll("(\\w+)=(\\S+)", "<key>$1</key><real>$2</real>"));
            case PLIST_1, PLIST_2 ->
                text(
                        plist,
                        s.name,
                        "frame",
                        s.x,
                        s.w,
                        s.h,
                        "offset",
                        across,
                        up,
                        "sourceSize",
                        s.fullW,
                        s.fullH,
                        "rotated",
                        s.rotated);
            case PLIST_3 ->
                text(
                        plist,
                        s.name,
                        "textureRect",
                        s.x,
                        s.w,
                        s.h,
                        "spriteOffset",
                        across,
                        up,
                        "spriteSourceSize",
                        s.fullW,
                        s.fullH,
                        "textureRotated",
                        s.rotated);
            case GDX_OLD ->
                text(
                        "%s\n  rotate: %b\n  xy: %d, 2\n  size: %d, %d\n  orig: %d, %d\n  offset: %d, %d",
                        s.name.replaceFirst("_(\\d+)$", "\n  index: $1"),
                        s.rotated,
                        s.x,
                        s.w,
                        s.h,
                        s.fullW,
                        s.fullH,
                        s.left,
                        below);
            case GDX_NEW ->
                text(
                        "%s\nbounds:%d,2,%d,%d\noffsets:%d,%d,%d,%d\nrotate:%d",
                        s.name.replaceFirst("_(\\d+)$", "\nindex:$1"),
                        s.x,
                        s.w,
                        s.h,
                        s.left,
                        below,
                        s.fullW,
                        s.fullH,
                        s.rotated ? 90 : 0);
            case STARLING ->
                text(
                        "<SubTexture name=\"%s\" x=\"%d\" y=\"2\" width=\"%d\" height=\"%d\" rotated=\"%b\""
                                + " frameX=\"%d\" frameY=\"%d\" frameWidth=\"%d\" frameHeight=\"%d\"/>",
                        s.name,
                        s.x,
                        s.rotated ? s.h : s.w,
                        s.rotated ? s.w : s.h,
                        s.rotated,
                        -s.left,
                        -s.top,
                        s.fullW,
                        s.fullH);
        };
    }

    @FormatMethod
    private static String text(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
