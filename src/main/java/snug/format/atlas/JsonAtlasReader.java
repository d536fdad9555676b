package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.NaturalOrder;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;

/** The JSON of TexturePacker, as a hash, an array or a multi-atlas, and that of Aseprite. */
public final class JsonAtlasReader implements AtlasReader {
    @Override
    public List<String> endings() {
        return List.of(".json");
    }

    @Override
    public Optional<Contents> read(Path file) {
        JsonNode root = JsonNode.read(file);
        if (pages(root).stream().noneMatch(JsonAtlasReader::listsFrames)) {
            return Optional.empty();
        }
        return Optional.of(Aseprite.wrote(root) ? Aseprite.read(root) : withRelatedPacks(root));
    }

    private static List<JsonNode> pages(JsonNode root) {
        return root.find("textures")
                .filter(textures -> textures.element().isJsonArray())
                .map(JsonNode::items)
                .orElse(List.of(root));
    }

    private static boolean listsFrames(JsonNode page) {
        return page.find("frames")
                .filter(frames -> !frames.element().isJsonPrimitive())
                .map(JsonFrames::entries)
                .filter(entries -> entries.isEmpty()
                        ? !JsonFrames.image(page).isEmpty()
                        : entries.stream()
                                .flatMap(entry -> entry.find("frame").stream())
                                .anyMatch(area -> area.find("w").isPresent()))
                .isPresent();
    }

    /** The packs of one export list each other, and a game loads them all through any one. */
    private static Contents withRelatedPacks(JsonNode root) {
        Set<Path> packs = new TreeSet<>(Comparator.comparing(Path::toString, NaturalOrder::compare));
        packs.add(root.file());
        root.find("meta").stream()
                .flatMap(meta -> meta.items("related_multi_packs").stream())
                .forEach(pack -> packs.add(FileNames.resolve(root.file(), pack.text())));
        RegionList regions = new RegionList();
        List<JsonNode> roots = new ArrayList<>();
        for (Path pack : packs) {
            regions.attempt(() -> {
                JsonNode packRoot = pack.equals(root.file()) ? root : JsonNode.read(pack);
                pages(packRoot).forEach(page -> JsonFrames.gather(page, regions));
                roots.add(packRoot);
            });
        }
        Atlas atlas = regions.atlas(root.file());
        return atlas.contents(animations(roots, regions.regions(), atlas).stream()
                .map(GameCharacter::of)
                .toList());
    }

    /** PixiJS atlases list the frame names of each animation. */
    private static List<Animation> animations(List<JsonNode> roots, List<Region> regions, Atlas atlas) {
        Map<String, Id> sprites = new HashMap<>();
        regions.forEach(region ->
                atlas.spriteOf(region).ifPresent(sprite -> sprites.putIfAbsent(region.frameName(), sprite.id())));
        Map<String, Animation> animations = new TreeMap<>(NaturalOrder::compare);
        roots.stream()
                .flatMap(root -> root.find("animations").stream())
                .filter(lists -> lists.element().isJsonObject())
                .flatMap(lists -> lists.members().entrySet().stream())
                .filter(list -> list.getValue().element().isJsonArray())
                .forEach(list -> {
                    List<Id> frames = list.getValue().items().stream()
                            .filter(frame -> frame.element().isJsonPrimitive())
                            .flatMap(frame -> Stream.ofNullable(sprites.get(frame.text())))
                            .toList();
                    animations.putIfAbsent(list.getKey(), Animation.of(list.getKey(), frames));
                });
        return List.copyOf(animations.values());
    }
}
