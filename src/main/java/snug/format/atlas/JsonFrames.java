package snug.format.atlas;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.image.Frame;
import snug.image.Images;
import snug.io.JsonNode;
import snug.io.Limits;

/** The list of frames that all JSON atlases share. */
final class JsonFrames {
    private JsonFrames() {}

    static String image(JsonNode page) {
        return about(page, "image")
                .filter(image -> image.element().isJsonPrimitive())
                .map(JsonNode::text)
                .orElse("");
    }

    private static Optional<JsonNode> about(JsonNode page, String key) {
        return page.find(key).or(() -> page.find("meta").flatMap(meta -> meta.find(key)));
    }

    /** In the file's order. */
    static List<JsonNode> entries(JsonNode frames) {
        return frames.element().isJsonArray()
                ? frames.items()
                : List.copyOf(frames.members().values());
    }

    /** One for each of the {@link #entries}. */
    static List<Region> regions(JsonNode page) {
        return readings(page).stream().map(Supplier::get).toList();
    }

    /** Adds the entries that make sense. */
    static void gather(JsonNode page, RegionList regions) {
        readings(page).forEach(reading -> regions.attempt(() -> regions.add(reading.get())));
    }

    private static List<Supplier<Region>> readings(JsonNode page) {
        JsonNode frames = page.get("frames");
        List<JsonNode> entries = entries(frames);
        Limits.requireFrameCount(page.file(), entries.size());
        List<String> names = frames.element().isJsonArray()
                ? IntStream.range(0, entries.size())
                        .mapToObj(i ->
                                entries.get(i).text("filename", entries.get(i).text("name", Integer.toString(i))))
                        .toList()
                : List.copyOf(frames.members().keySet());
        String image = image(page);
        Images.Size stated = about(page, "size")
                .filter(size -> size.find("w").isPresent() && size.find("h").isPresent())
                .map(size -> new Images.Size(pixels(size, "w"), pixels(size, "h")))
                .orElse(null);
        return IntStream.range(0, entries.size())
                .<Supplier<Region>>mapToObj(
                        i -> () -> region(image, names.get(i), entries.get(i)).withPageSize(stated))
                .toList();
    }

    private static Region region(String image, String name, JsonNode entry) {
        Frame frame = trimmed(stored(entry), entry)
                .withTriangles(
                        Region.triangles(entry.file(), name, numbers(entry, "vertices"), numbers(entry, "triangles")));
        Point pivot = entry.find("anchor")
                .or(() -> entry.find("pivot"))
                .map(share -> new Point(
                        share.get("x").number() * frame.sourceWidth(),
                        share.get("y").number() * frame.sourceHeight()))
                .orElse(null);
        return new Region(entry.file(), image, name, frame, pivot);
    }

    private static Frame stored(JsonNode entry) {
        JsonNode area = entry.get("frame");
        // Aseprite, which alone writes durations, counts its inner padding as part of the frame.
        int padding = entry.find("duration")
                .flatMap(duration -> entry.find("spriteSourceSize"))
                .map(kept -> Math.max(
                        0, Math.min(pixels(area, "w") - pixels(kept, "w"), pixels(area, "h") - pixels(kept, "h")) / 2))
                .orElse(0);
        return Frame.of(
                        pixels(area, "x") + padding,
                        pixels(area, "y") + padding,
                        pixels(area, "w") - 2 * padding,
                        pixels(area, "h") - 2 * padding)
                .withQuarterTurns(entry.flag("rotated", false) ? 1 : 0);
    }

    /** Engines ignore the sizes of a frame that is marked as not trimmed, so some packers put anything there. */
    private static Frame trimmed(Frame stored, JsonNode entry) {
        Optional<JsonNode> source = entry.find("sourceSize");
        if (source.isEmpty() || !entry.flag("trimmed", true)) {
            return stored;
        }
        Optional<JsonNode> kept = entry.find("spriteSourceSize");
        return Region.trimmed(
                stored,
                kept.map(area -> pixels(area, "x")).orElse(0),
                kept.map(area -> pixels(area, "y")).orElse(0),
                pixels(source.get(), "w"),
                pixels(source.get(), "h"));
    }

    private static int pixels(JsonNode node, String name) {
        return Region.pixels(node.get(name).number());
    }

    private static double[] numbers(JsonNode entry, String name) {
        return entry.items(name).stream()
                .flatMap(item -> item.element().isJsonArray() ? item.items().stream() : Stream.of(item))
                .mapToDouble(JsonNode::number)
                .toArray();
    }
}
