package snug.format.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snug.format.PageArt;
import snug.format.Placement;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.InputFiles;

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

    private final Document document;
    private final PageArt art;
    private final Map<Path, Optional<Texture>> files = new HashMap<>();

    Textures(Document document, PageArt art) {
        this.document = document;
        this.art = art;
    }

    /** Empty unless it is, or is cut from, an image of the export. */
    Optional<Texture> texture(Value reference) {
        return document.resource(reference)
                .flatMap(resource -> resource.tag().equals("ext_resource")
                        ? files.computeIfAbsent(document.fileOf(resource), this::inFile)
                        : atlasTexture(document, resource.type(), resource));
    }

    /** What a sprite node draws; for an animated one, the frame that it was saved on. */
    Optional<Picture> picture(Settings sprite) {
        return sprite.get("texture")
                .or(() -> currentFrame(sprite))
                .flatMap(this::texture)
                .flatMap(texture -> picture(sprite, texture));
    }

    private static Optional<Picture> picture(Settings sprite, Texture texture) {
        Bounds region = sprite.flag("region_enabled", false)
                ? sprite.get("region_rect").map(Value::rectangle).orElse(new Bounds(0, 0, 0, 0))
                : new Bounds(0, 0, texture.whole().width(), texture.whole().height());
        int columns = (int) Math.max(1, sprite.number("hframes", 1));
        int rows = (int) Math.max(1, sprite.number("vframes", 1));
        int frame = sprite.get("texture").isPresent() ? (int) sprite.number("frame", 0) : 0;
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

    private Optional<Value> currentFrame(Settings sprite) {
        String wanted = sprite.get("animation").map(Value::text).orElse("default");
        return sprite
                .get("sprite_frames")
                .or(() -> sprite.get("frames"))
                .flatMap(document::resource)
                .flatMap(frames -> frames.get("animations"))
                .stream()
                .flatMap(animations -> animations.items().stream().map(Value::entries))
                .filter(animation -> animation.containsKey("name")
                        && animation.get("name").text().equals(wanted))
                .flatMap(animation -> Stream.ofNullable(animation.get("frames")))
                .flatMap(frames -> frames.items().stream())
                .skip((long) Math.max(0, sprite.number("frame", 0)))
                .findFirst()
                .map(frame -> frame.entries().getOrDefault("texture", frame));
    }

    private Optional<Texture> inFile(Path file) {
        if (!FileNames.hasEnding(file, ".tres") || !Files.isRegularFile(file)) {
            return image(file);
        }
        Document saved = new Document(file, InputFiles.text(file));
        return saved.sections("resource")
                .findFirst()
                .flatMap(resource -> atlasTexture(saved, saved.head().type(), resource));
    }

    private Optional<Texture> image(Path file) {
        if (art.on(file).isEmpty()) {
            return Optional.empty();
        }
        Images.Size size = Images.size(file);
        Bounds whole = new Bounds(0, 0, size.width(), size.height());
        return Optional.of(new Texture(file, whole, whole));
    }

    private Optional<Texture> atlasTexture(Document holder, String type, Section resource) {
        return resource.get("atlas")
                .filter(atlas -> type.equals("AtlasTexture"))
                .flatMap(holder::resource)
                .filter(atlas -> atlas.tag().equals("ext_resource"))
                .flatMap(atlas -> image(holder.fileOf(atlas)))
                .map(page -> {
                    Bounds region = resource.get("region")
                            .map(Value::rectangle)
                            .filter(area -> area.width() > 0)
                            .orElse(page.whole());
                    Bounds margin = resource.get("margin").map(Value::rectangle).orElse(new Bounds(0, 0, 0, 0));
                    return new Texture(
                            page.image(),
                            page.part(
                                    new Point(region.minX() - margin.minX(), region.minY() - margin.minY()),
                                    new Point(region.width() + margin.width(), region.height() + margin.height())),
                            region);
                });
    }
}
