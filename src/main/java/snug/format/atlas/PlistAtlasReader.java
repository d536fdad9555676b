package snug.format.atlas;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.image.Frame;
import snug.io.InputFiles;
import snug.io.SnugException;
import snug.io.XmlFiles;

/** The property lists of Cocos, in formats 0 to 3. A frame's keys tell its format. */
public final class PlistAtlasReader implements AtlasReader {
    @Override
    public List<String> endings() {
        return List.of(".plist");
    }

    @Override
    public Optional<Contents> read(Path file) {
        byte[] content = InputFiles.bytes(file);
        if (new String(content, StandardCharsets.ISO_8859_1).startsWith("bplist")) {
            throw SnugException.in(
                    file, "is a binary plist, and Snug reads only XML ones: plutil -convert xml1 makes one");
        }
        return XmlFiles.children(XmlFiles.parse(file, content), "dict").stream()
                .findFirst()
                .map(dict -> PlistDict.of(file, "", dict))
                .flatMap(root -> root.dict("frames").map(frames -> read(root, frames)));
    }

    private static Contents read(PlistDict root, PlistDict frames) {
        String image =
                root.dict("metadata").map(meta -> meta.text("textureFileName")).orElse("");
        // The page's size is not checked: Cocos Studio states 1024 by 1024 for any.
        RegionList regions = new RegionList();
        frames.values()
                .forEach((name, value) -> regions.attempt(() -> {
                    PlistDict entry = PlistDict.of(root.file(), name, value);
                    Frame frame = frame(entry)
                            .withTriangles(Region.triangles(
                                    root.file(), name, entry.numbers("vertices"), entry.numbers("triangles")));
                    Point anchor = entry.point("anchor", new Point(0.5, 0.5));
                    Point pivot = new Point(anchor.x() * frame.sourceWidth(), (1 - anchor.y()) * frame.sourceHeight());
                    Stream.concat(Stream.of(name), entry.texts("aliases").stream())
                            .distinct()
                            .forEach(alias -> regions.add(new Region(root.file(), image, alias, frame, pivot)));
                }));
        return regions.atlas(root.file()).contents(List.of());
    }

    private static Frame frame(PlistDict entry) {
        if (entry.has("textureRect")) {
            double[] area = entry.numbers("textureRect", 4);
            Point size = entry.point("spriteSize", new Point(area[2], area[3]));
            return trimmed(
                            stored(area[0], area[1], size.x(), size.y()),
                            entry.point("spriteOffset", Point.ORIGIN),
                            entry.point("spriteSourceSize", size))
                    .withQuarterTurns(entry.flag("textureRotated") ? 1 : 0);
        }
        if (entry.has("x")) {
            double width = entry.numbers("width", 1)[0];
            double height = entry.numbers("height", 1)[0];
            return trimmed(
                    stored(entry.number("x", 0), entry.numbers("y", 1)[0], width, height),
                    new Point(entry.number("offsetX", 0), entry.number("offsetY", 0)),
                    new Point(
                            Math.abs(entry.number("originalWidth", width)),
                            Math.abs(entry.number("originalHeight", height))));
        }
        double[] area = entry.numbers("frame", 4);
        Frame frame = trimmed(
                        stored(area[0], area[1], area[2], area[3]),
                        entry.point("offset", Point.ORIGIN),
                        entry.point("sourceSize", new Point(area[2], area[3])))
                .withQuarterTurns(entry.flag("rotated") ? 1 : 0);
        return entry.has("sourceColorRect") ? settled(frame, entry.numbers("sourceColorRect", 4)) : frame;
    }

    private static Frame stored(double x, double y, double width, double height) {
        return Frame.of(Region.pixels(x), Region.pixels(y), Region.pixels(width), Region.pixels(height));
    }

    /** The offset leads from the sprite's centre to that of the stored pixels, with y up. */
    private static Frame trimmed(Frame stored, Point offset, Point source) {
        return Region.trimmed(
                stored,
                Region.pixels((source.x() - stored.width()) / 2 + offset.x()),
                Region.pixels((source.y() - stored.height()) / 2 - offset.y()),
                Region.pixels(source.x()),
                Region.pixels(source.y()));
    }

    /** Some packers round the offset, and then only this rectangle tells which of two pixels is meant. */
    private static Frame settled(Frame frame, double[] kept) {
        int left = Region.pixels(kept[0]);
        int top = Region.pixels(kept[1]);
        return Math.abs(left - frame.left()) <= 1 && Math.abs(top - frame.top()) <= 1
                ? frame.withLeft(left).withTop(top)
                : frame;
    }
}
