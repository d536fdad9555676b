package snug.format.godot;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snug.collider.Part;
import snug.format.Digests;
import snug.format.godot.TileSource.Tile;
import snug.geometry.Ring;

/** The collision polygons of one tile. {@code scope} tells its TileSet from others in the file. */
record TilePolygons(Edit edit, String scope, Tile tile) {
    private static final Pattern POLYGON_KEY = Pattern.compile("(.*/physics_layer_(\\d{1,3})/polygon_\\d+/)\\w+");

    /** The layer of each polygon, by what its properties start with. */
    Map<String, Integer> layers() {
        Map<String, Integer> layers = new LinkedHashMap<>();
        tile.keys().stream()
                .map(POLYGON_KEY::matcher)
                .filter(Matcher::matches)
                .forEach(key -> layers.put(key.group(1), Integer.valueOf(key.group(2))));
        return layers;
    }

    /** Polygons on the user's other layers stay. Those on the first are replaced where new ones would double them. */
    void replace(List<Part.Solid> parts, PhysicsLayers layers) {
        Section section = tile.source().section();
        Map<String, String> wanted = wanted(parts, layers);
        Map<String, Integer> present = layers();
        boolean takesOver = !parts.isEmpty() && present.values().stream().noneMatch(layers::isSnugs);
        present.values().removeIf(layer -> !layers.isSnugs(layer) && !(takesOver && layer == 0));
        Set<String> polygons =
                wanted.keySet().stream().map(TilePolygons::polygonOf).collect(Collectors.toSet());
        Settings settings = edit.document().settings(wanted);
        if (describe(edit.found(), section, present.keySet()).equals(describe(edit.written(), settings, polygons))) {
            return;
        }
        String last = tile.keys().get(tile.keys().size() - 1);
        for (Map.Entry<String, String> property : wanted.entrySet()) {
            boolean isNew = section.get(property.getKey()).isEmpty();
            section.setAfter(last, property.getKey(), property.getValue());
            last = isNew ? property.getKey() : last;
        }
        tile.keys().stream()
                .filter(key -> present.containsKey(polygonOf(key)) && !wanted.containsKey(key))
                .filter(key -> key.endsWith("/one_way") || !polygons.contains(polygonOf(key)))
                .forEach(section::remove);
    }

    private Map<String, String> wanted(List<Part.Solid> parts, PhysicsLayers layers) {
        Map<String, String> wanted = new LinkedHashMap<>();
        Map<Integer, Integer> counts = new HashMap<>();
        for (Part.Solid part : parts) {
            int layer = layers.layerFor(part.shape().physics());
            for (Ring ring : part.ringsWithoutHoles()) {
                String polygon = tile.prefix() + "/physics_layer_" + layer + "/polygon_"
                        + (counts.merge(layer, 1, Integer::sum) - 1) + "/";
                wanted.put(polygon + "points", edit.dialect().points(ring.points()));
                if (part.shape().physics().oneWay()) {
                    wanted.put(polygon + "one_way", "true");
                }
            }
        }
        return wanted;
    }

    private Set<String> describe(Digests digests, Settings settings, Set<String> polygons) {
        Set<String> descriptions = polygons.stream()
                .map(polygon -> polygon
                        + edit.meanings().of(settings, polygon + "points")
                        + settings.flag(polygon + "one_way", false))
                .collect(Collectors.toSet());
        descriptions.forEach(
                description -> digests.add(scope + tile.source().key() + " " + tile.prefix(), description));
        return descriptions;
    }

    private static String polygonOf(String key) {
        return key.substring(0, key.lastIndexOf('/') + 1);
    }
}
