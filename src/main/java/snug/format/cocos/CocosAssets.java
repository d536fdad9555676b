package snug.format.cocos;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snug.image.ArtSource;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.SnugException;

/** Finds sprite frames by their art, and frames and prefabs by uuid in the project around a prefab or scene. Each .meta is read once. */
final class CocosAssets {
    /** Outside a project, how far down from the folder above the file to look. */
    private static final int LOOSE_DEPTH = 3;

    /** What a folder holds, by uuid. */
    private record Index(Map<String, SpriteFrame> frames, Map<String, Path> prefabs) {}

    private final Map<Path, Map<String, SpriteFrame>> byAsset = new ConcurrentHashMap<>();
    private final Map<Path, Index> byFolder = new ConcurrentHashMap<>();

    /** Empty for art that Cocos has not imported, and for the cells of a sheet, which it cannot slice. */
    Optional<SpriteFrame> frameOf(ArtSource source) {
        Path atlas = source.isPacked() ? source.file() : null;
        if (atlas != null) {
            return Optional.ofNullable(framesOf(atlas).get(SpriteFrame.key(source.frameName())));
        }
        return source.frame() == null
                ? framesOf(source.image()).values().stream().findFirst()
                : Optional.empty();
    }

    Optional<SpriteFrame> find(String uuid, Path from) {
        return around(from, index -> index.frames().get(uuid));
    }

    Optional<Path> prefab(String uuid, Path from) {
        return around(from, index -> index.prefabs().get(uuid));
    }

    private <T> Optional<T> around(Path from, Function<Index, @Nullable T> look) {
        Path folder = FileNames.folderOf(from);
        for (Path above = folder; above != null; above = above.getParent()) {
            // Every folder inside a project's assets has a .meta file, whatever its name.
            if (FileNames.nameOf(above).equals("assets") && !Files.exists(above.resolveSibling("assets.meta"))) {
                return under(above, Limits.NESTING).map(look);
            }
        }
        return under(folder, LOOSE_DEPTH + 1)
                .map(look)
                .or(() -> under(FileNames.folderOf(folder), LOOSE_DEPTH).map(look));
    }

    private Map<String, SpriteFrame> framesOf(Path asset) {
        return byAsset.computeIfAbsent(asset, unused -> {
            Map<String, SpriteFrame> frames = new LinkedHashMap<>();
            SpriteFrame.allOf(asset).forEach(frame -> frames.putIfAbsent(SpriteFrame.key(frame.name()), frame));
            return frames;
        });
    }

    private Optional<Index> under(Path folder, int depth) {
        return Optional.of(byFolder.computeIfAbsent(folder, unused -> {
            Index index = new Index(new HashMap<>(), new HashMap<>());
            collect(folder, depth, index);
            return index;
        }));
    }

    private static void collect(Path folder, int depth, Index index) {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(names);
        for (String name : names) {
            try {
                Path inner = FileNames.resolve(folder.resolve("file"), name);
                if (name.endsWith(SpriteFrame.META)) {
                    Path asset = inner.resolveSibling(FileNames.withoutExtension(name));
                    if (Images.isImage(asset) || FileNames.hasEnding(asset, ".plist")) {
                        SpriteFrame.allOf(asset).forEach(frame -> index.frames().putIfAbsent(frame.uuid(), frame));
                    } else if (FileNames.hasEnding(asset, ".prefab")) {
                        index.prefabs().putIfAbsent(JsonNode.read(inner).text("uuid", ""), asset);
                    }
                } else if (depth > 1 && !name.startsWith(".") && Files.isDirectory(inner, LinkOption.NOFOLLOW_LINKS)) {
                    collect(inner, depth - 1, index);
                }
            } catch (SnugException damaged) {
                // It may have nothing to do with the file at hand. If it has, its frame is reported as missing.
            }
        }
    }
}
