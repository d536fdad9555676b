package snug.format.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import snug.format.SpriteReader.Contents;
import snug.format.XyPoints;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.NumberedName;
import snug.project.NumberedSeries;

/** What Aseprite adds to a JSON atlas: frames in time, tags over them, and pivots in slices. */
final class Aseprite {
    record Cel(Region region, int millis) {}

    private Aseprite() {}

    static boolean wrote(JsonNode root) {
        return root.find("frames").isPresent()
                && (root.find("meta").flatMap(meta -> meta.find("frameTags")).isPresent()
                        || JsonFrames.entries(root.get("frames")).stream()
                                .anyMatch(entry -> entry.find("duration").isPresent()));
    }

    static Contents read(JsonNode root) {
        List<Cel> cels = withPivots(timeline(root), pivots(root));
        Atlas atlas = new Atlas(root.file(), cels.stream().map(Cel::region).toList());
        List<JsonNode> tags = meta(root, "frameTags");
        return atlas.contents(
                tags.isEmpty()
                        ? untagged(cels, atlas).stream().map(GameCharacter::of).toList()
                        : List.of(GameCharacter.of(
                                FileNames.stemOf(root.file()), AsepriteTags.animations(tags, cels, atlas))));
    }

    /** Frames that are called just by their numbers would be the same in every character. */
    private static List<Region> named(List<Region> regions) {
        return regions.stream().allMatch(region -> region.frameName().matches("\\d+"))
                ? regions.stream()
                        .map(region ->
                                region.withName(FileNames.stemOf(region.descriptor()) + "_" + region.frameName()))
                        .toList()
                : regions;
    }

    /** In the file's order. Numbered keys of a hash tell that order even after a tool sorted them. */
    private static List<Cel> timeline(JsonNode root) {
        List<JsonNode> entries = JsonFrames.entries(root.get("frames"));
        List<Region> regions = named(JsonFrames.regions(root));
        List<Cel> cels = new ArrayList<>();
        Map<Integer, Cel> byNumber = new TreeMap<>();
        Set<String> stems = new HashSet<>();
        for (int i = 0; i < regions.size(); i++) {
            Cel cel =
                    new Cel(regions.get(i), Math.max(1, entries.get(i).integer("duration", Animation.DEFAULT_MILLIS)));
            cels.add(cel);
            NumberedName.of(cel.region().name()).ifPresent(name -> {
                byNumber.put(name.number(), cel);
                stems.add(name.stem());
            });
        }
        boolean counted = byNumber.size() == cels.size()
                && (stems.size() == 1 || byNumber.keySet().stream().allMatch(number -> number < cels.size()));
        return counted && root.get("frames").element().isJsonObject() ? List.copyOf(byNumber.values()) : cels;
    }

    /** By the frame from which each holds, from the first slice that has any. */
    private static NavigableMap<Integer, Point> pivots(JsonNode root) {
        NavigableMap<Integer, Point> pivots = new TreeMap<>();
        for (JsonNode slice : meta(root, "slices")) {
            for (JsonNode key : slice.items("keys")) {
                key.find("pivot")
                        .ifPresent(pivot -> pivots.put(
                                key.integer("frame", 0),
                                XyPoints.read(key.get("bounds")).plus(XyPoints.read(pivot))));
            }
            if (!pivots.isEmpty()) {
                break;
            }
        }
        return pivots;
    }

    private static List<Cel> withPivots(List<Cel> cels, NavigableMap<Integer, Point> pivots) {
        List<Cel> placed = new ArrayList<>();
        for (Cel cel : cels) {
            Map.Entry<Integer, Point> pivot = pivots.floorEntry(placed.size());
            placed.add(pivot == null ? cel : new Cel(cel.region().withPivot(pivot.getValue()), cel.millis()));
        }
        return placed;
    }

    /** The frames group by their names as any others do, but keep their durations. */
    private static List<Animation> untagged(List<Cel> cels, Atlas atlas) {
        Map<Id, Animation.Step> timed = new HashMap<>();
        steps(cels, atlas).forEach(step -> timed.put(step.sprite(), step));
        return NumberedSeries.among(atlas.contents(List.of()).sprites()).stream()
                .map(animation -> animation.withFrames(animation.frames().stream()
                        .map(step -> timed.getOrDefault(step.sprite(), step))
                        .toList()))
                .toList();
    }

    static List<Animation.Step> steps(List<Cel> cels, Atlas atlas) {
        List<Animation.Step> steps = new ArrayList<>();
        cels.forEach(cel -> atlas.spriteOf(cel.region())
                .ifPresent(sprite -> steps.add(new Animation.Step(sprite.id(), cel.millis()))));
        return steps;
    }

    private static List<JsonNode> meta(JsonNode root, String list) {
        return root.find("meta").map(meta -> meta.items(list)).orElse(List.of());
    }
}
