package snug.collider;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.Frame;
import snug.io.FileNames;
import snug.io.SnugException;
import snug.project.Pose;
import snug.project.Sprite;

/** Finds the sprites that an engine's file shows, given an image and a rectangle on it. */
public final class PageArt {
    private final Map<Path, List<Sprite>> byImage = new LinkedHashMap<>();
    private final Map<Path, List<Sprite>> byNamedImage = new HashMap<>();
    private final Map<Path, Map<Bounds, Sprite>> byArea = new HashMap<>();
    private final Map<String, ShapeCutter> cutters = new HashMap<>();

    public PageArt(List<Sprite> sprites) {
        for (Sprite sprite : sprites) {
            byImage.computeIfAbsent(sprite.art().source().image(), image -> new ArrayList<>())
                    .add(sprite);
        }
    }

    /** The rectangle that the sprite takes up in its image file. */
    public static Bounds area(Sprite sprite) {
        Frame frame = sprite.art().source().frame();
        return frame == null ? sprite.art().bounds() : frame.pageArea();
    }

    /** How far the sprite is turned clockwise in its image file. */
    public static int degrees(Sprite sprite) {
        Frame frame = sprite.art().source().frame();
        return frame == null ? 0 : 90 * frame.quarterTurns();
    }

    /** How to scale and then turn its rectangle of the image file, to draw it upright or in its baked pose. */
    public static Pose drawing(Sprite sprite, boolean baked) {
        Pose pose = baked ? sprite.pose() : Pose.PLAIN;
        int turned = degrees(sprite);
        return turned % 180 == 0
                ? new Pose(pose.scaleX(), pose.scaleY(), pose.degrees() - turned)
                : new Pose(pose.scaleY(), pose.scaleX(), pose.degrees() - turned);
    }

    /** From sprite pixels to the pixels of its image file. */
    public static Placement onPage(Sprite sprite) {
        Frame frame = sprite.art().source().frame();
        Point corner = frame == null ? Point.ORIGIN : frame.onPage(Point.ORIGIN);
        return new Placement(Transform.rotation(degrees(sprite)).then(Transform.translation(corner)), 1);
    }

    /** From sprite pixels to those of a rectangle in its image file. */
    public static Placement inside(Sprite sprite, Bounds rectangle) {
        return onPage(sprite).then(Transform.translation(new Point(-rectangle.minX(), -rectangle.minY())));
    }

    /** The sprites in this image file, or in the one that it is a copy of. */
    public List<Sprite> on(Path image) {
        List<Sprite> own = byImage.get(image);
        return own != null ? own : byNamedImage.computeIfAbsent(image, this::onOriginal);
    }

    /** The sprite that fills the rectangle, or else all that reach into it, with their shapes cut at its edges. */
    public List<Sprite> within(Path image, Bounds shown) {
        Sprite exact = byArea.computeIfAbsent(
                        image,
                        unused -> on(image).stream()
                                .collect(Collectors.toMap(PageArt::area, sprite -> sprite, (first, alias) -> first)))
                .get(shown);
        return exact != null
                ? List.of(exact)
                : on(image).stream()
                        .filter(sprite -> area(sprite).overlap(shown) > 0)
                        .map(sprite -> cut(sprite, shown))
                        .toList();
    }

    private List<Sprite> onOriginal(Path copy) {
        return byImage.entrySet().stream()
                .filter(entry -> FileNames.nameOf(entry.getKey()).equalsIgnoreCase(FileNames.nameOf(copy)))
                .filter(entry -> hasSameBytes(entry.getKey(), copy))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(List.of());
    }

    private static boolean hasSameBytes(Path one, Path other) {
        try {
            return Files.isRegularFile(other) && Files.mismatch(one, other) < 0;
        } catch (IOException e) {
            throw SnugException.reading(other, e);
        }
    }

    private Sprite cut(Sprite sprite, Bounds shown) {
        return cutters.computeIfAbsent(sprite.name(), unused -> new ShapeCutter(sprite))
                .within(shown.map(onPage(sprite).transform().inverse()));
    }
}
