package snug.format.godot;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.collider.PageArt;
import snug.collider.Placement;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.Images;
import snug.io.FileNames;

/** Works out which pixels of which image a Godot texture or sprite node shows. */
final class Textures {
    /**
     * @param whole the texture's rectangle, in the image's pixels
     * @param filled the part of it that has pixels: an atlas texture may have empty margins
     */
    record Texture(Path image, Bounds whole, Bounds filled) {
        /** A rectangle of the texture, in the image's pixels. */
        Bounds part(Point corner, Point size) {
            double x = whole.minX() + corner.x();
            double y = whole.minY() + corner.y();
            return new Bounds(x, y, x + size.x(), y + size.y());
        }

        Bounds visible(Bounds part) {
            double x = Math.max(part.minX(), filled.minX());
            double y = Math.max(part.minY(), filled.minY());
            return new Bounds(
                    x,
                    y,
                    Math.max(x, Math.min(part.maxX(), filled.maxX())),
                    Math.max(y, Math.min(part.maxY(), filled.maxY())));
        }
    }

    /** {@code toNode} leads from the image's pixels to the coordinates of the node that draws them. */
    record Picture(Path image, Bounds shown, Transform toNode) {}

    /** Textures hold each other this deep only when they go round in a circle. */
    private static final int MAX_DEPTH = 16;

    private static final int MAX_CELLS = 1 << 16;

    private final GodotDocument document;
    private final PageArt art;
    private final Map<Path, Optional<Texture>> files = new HashMap<>();

    Textures(GodotDocument document, PageArt art) {
        this.document = document;
        this.art = art;
    }

    /** Empty unless it is, or is cut from, an image of the export. */
    Optional<Texture> texture(Value reference) {
        return texture(reference, 0);
    }

    /** What a sprite node draws; for an animated one, the frame that it was saved on. */
    Optional<Picture> picture(Settings sprite) {
        return pictures(sprite).findFirst();
    }

    /** Each frame of a sprite node that is art of the export, starting with the one that it was saved on. */
    Stream<Picture> pictures(Settings sprite) {
        int saved = (int) Math.max(0, sprite.number("frame", 0));
        if (sprite.get("texture").isEmpty()) {
            return frames(sprite, saved)
                    .flatMap(frame -> texture(frame).stream())
                    .flatMap(texture -> picture(sprite, texture, 0).stream());
        }
        int cells = (int) Math.min(MAX_CELLS, sprite.number("hframes", 1) * sprite.number("vframes", 1));
        return sprite.get("texture").flatMap(this::texture).stream()
                .flatMap(texture -> IntStream.concat(IntStream.of(saved), IntStream.range(0, cells))
                        .distinct()
                        .boxed()
                        .flatMap(cell -> picture(sprite, texture, cell).stream()));
    }

    private static Optional<Picture> picture(Settings sprite, Texture texture, int frame) {
        Bounds region = sprite.flag("region_enabled", false)
                ? sprite.get("region_rect").map(Value::rectangle).orElse(new Bounds(0, 0, 0, 0))
                : new Bounds(0, 0, texture.whole().width(), texture.whole().height());
        int columns = (int) Math.max(1, sprite.number("hframes", 1));
        int rows = (int) Math.max(1, sprite.number("vframes", 1));
        Point gap = sprite.point("separation", Point.ORIGIN);
        Point size = new Point((region.width() + gap.x()) / columns, (region.height() + gap.y()) / rows).minus(gap);
        if (size.x() <= 0 || size.y() <= 0) {
            return Optional.empty();
        }
        Point step = size.plus(gap);
        Bounds source = texture.part(
                new Point(
                        region.minX() + frame % columns * step.x(),
                        region.minY() + Math.floorDiv(frame, columns) * step.y()),
                size);
        Point centre = sprite.point("offset", Point.ORIGIN)
                .plus(sprite.flag("centered", true) ? Point.ORIGIN : size.times(0.5));
        Point half = flips(sprite, "").apply(size.times(0.5));
        return Optional.of(new Picture(
                texture.image(),
                texture.visible(source),
                Placement.onto(source, centre.minus(half), centre.plus(half)).transform()));
    }

    /** Whether the node can show other frames than the one that it was saved on. */
    static boolean hasFrames(Settings sprite) {
        return sprite.get("texture").isEmpty() || sprite.number("hframes", 1) * sprite.number("vframes", 1) > 1;
    }

    /** The mirroring that the flip properties with this prefix ask for. */
    static Transform flips(Settings settings, String prefix) {
        return Transform.scaling(
                settings.flag(prefix + "flip_h", false) ? -1 : 1, settings.flag(prefix + "flip_v", false) ? -1 : 1);
    }

    /** The saved frame, the rest of its animation, and then the others. Godot plays the first if the name is unknown. */
    private Stream<Value> frames(Settings sprite, int saved) {
        String playing = sprite.get("animation").map(Value::text).orElse("default");
        List<List<Value>> animations = sprite
                .get("sprite_frames")
                .or(() -> sprite.get("frames"))
                .flatMap(document::resource)
                .flatMap(document::content)
                .flatMap(frames -> frames.properties().get("animations"))
                .stream()
                .flatMap(all -> all.items().stream().map(Value::entries))
                .sorted(Comparator.comparing(animation -> !(animation.containsKey("name")
                        && animation.get("name").text().equals(playing))))
                .flatMap(animation -> Stream.ofNullable(animation.get("frames")))
                .map(Value::items)
                .toList();
        Stream<Value> played = animations.stream().limit(1).flatMap(List::stream);
        return Stream.concat(played.skip(saved).limit(1), animations.stream().flatMap(List::stream))
                .map(frame -> frame.entries().getOrDefault("texture", frame));
    }

    private Optional<Texture> texture(Value reference, int depth) {
        return document.resource(reference)
                .filter(resource -> depth < MAX_DEPTH)
                .flatMap(resource -> {
                    if (resource.tag().equals("ext_resource")) {
                        Path file = document.fileOf(resource);
                        if (!LinkedFiles.isText(file) && !FileNames.hasEnding(file, ".res")) {
                            return files.computeIfAbsent(file, this::image);
                        }
                    }
                    return document.content(resource).flatMap(content -> texture(content, depth + 1));
                });
    }

    private Optional<Texture> texture(GodotDocument.Content content, int depth) {
        Section properties = content.properties();
        Function<String, Optional<Texture>> inner = key -> properties.get(key).flatMap(value -> texture(value, depth));
        return switch (content.type()) {
            case "AtlasTexture" -> inner.apply("atlas").map(page -> cut(page, properties));
            case "CanvasTexture" -> inner.apply("diffuse_texture");
            case "AnimatedTexture" -> inner.apply("frame_0/texture");
            case "CompressedTexture2D", "StreamTexture" ->
                document.paths()
                        .sourceOf(properties.text("load_path"))
                        .flatMap(file -> files.computeIfAbsent(file, this::image));
            default -> Optional.empty();
        };
    }

    private Optional<Texture> image(Path file) {
        if (art.on(file).isEmpty()) {
            return Optional.empty();
        }
        Images.Size size = art.on(file).get(0).art().pageSize();
        Bounds whole = new Bounds(0, 0, size.width(), size.height());
        return Optional.of(new Texture(file, whole, whole));
    }

    private static Texture cut(Texture page, Section atlasTexture) {
        Bounds region = atlasTexture.get("region").map(Value::rectangle).orElse(new Bounds(0, 0, 0, 0));
        Bounds margin = atlasTexture.get("margin").map(Value::rectangle).orElse(new Bounds(0, 0, 0, 0));
        Point corner = new Point(region.minX(), region.minY());
        Point size = new Point(
                region.width() > 0 ? region.width() : page.whole().width(),
                region.height() > 0 ? region.height() : page.whole().height());
        return new Texture(
                page.image(),
                page.part(
                        corner.minus(new Point(margin.minX(), margin.minY())),
                        size.plus(new Point(margin.width(), margin.height()))),
                page.visible(page.part(corner, size)));
    }
}
