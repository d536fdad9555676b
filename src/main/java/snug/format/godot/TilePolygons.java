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
import snug.format.godot.TileSource.Tile;
import snug.format.patch.Patch;
import snug.geometry.Ring;

/** The collision polygons of one tile. {@code scope} tells its TileSet from others in the file. */
record TilePolygons(FileEdit edit, String scope, Tile tile) {
    private static final Pattern POLYGON_KEY = Pattern.compile("(.*/physics_layer_(\\d{1,3})/polygon_\\d+/)\\w+");

    /** One polygon: what its properties start with, and its physics layer. */
    record Standing(String prefix, int layer) {}

    List<Standing> standing() {
        return tile.keys().stream()
                .map(POLYGON_KEY::matcher)
                .filter(Matcher::matches)
                .map(key -> new Standing(key.group(1), Integer.parseInt(key.group(2))))
                .distinct()
                .toList();
    }

    /** New polygons double the user's on the first layer, but not those on other layers. */
    void replace(List<Part.Solid> parts, PhysicsLayers layers) {
        Section section = tile.source().section();
        Map<String, String> wanted = wanted(parts, layers);

        Set<String> old = Patch.replaced(
                        standing(), one -> layers.isSnugs(one.layer), one -> one.layer == 0 && !parts.isEmpty())
                .stream()
                .map(Standing::prefix)
                .collect(Collectors.toSet());
        Set<String> polygons =
                wanted.keySet().stream().map(TilePolygons::polygonOf).collect(Collectors.toSet());
        String place = scope + tile.source().key() + " " + tile.prefix();
        List<String> after = describe(edit.document().settings(wanted), polygons);
        if (!edit.patch().record(place, describe(section, old), after)) {
            return;
        }
        String last = tile.keys().get(tile.keys().size() - 1);
        for (Map.Entry<String, String> property : wanted.entrySet()) {
            boolean isNew = section.get(property.getKey()).isEmpty();
            section.setAfter(last, property.getKey(), property.getValue());
            last = isNew ? property.getKey() : last;
        }
        tile.keys().stream()
                .filter(key -> old.contains(polygonOf(key)) && !wanted.containsKey(key))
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

    private List<String> describe(Settings settings, Set<String> polygons) {
        return polygons.stream()
                .map(polygon -> polygon
                        + edit.meanings().of(settings, polygon + "points")
                        + settings.flag(polygon + "one_way", false))
                .toList();
    }

    private static String polygonOf(String key) {
        return key.substring(0, key.lastIndexOf('/') + 1);
    }
}
