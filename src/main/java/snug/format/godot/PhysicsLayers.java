package snug.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snug.io.Numbers;
import snug.project.Physics;

/**
 * Chooses a TileSet's physics layer for each shape, as only a layer has collision masks and a material. Shapes with
 * plain settings go on the user's first layer. Other settings get layers of their own, which the metadata lists.
 */
final class PhysicsLayers {
    private static final String METADATA = "snug_layer_";
    private static final Pattern LAYER_KEY = Pattern.compile("physics_layer_(\\d{1,3})/.*");

    private final FileEdit edit;
    private final Section tileSet;
    private final Materials materials;
    private final Map<String, Integer> chosen = new HashMap<>();
    private final List<Integer> spare = new ArrayList<>();
    private int count;

    /** A layer of Snug's that neither the wanted settings nor the tiles left alone use can take other settings. */
    PhysicsLayers(FileEdit edit, Section tileSet, List<Physics> wanted, Set<Integer> usedByOthers) {
        this.edit = edit;
        this.tileSet = tileSet;
        materials = new Materials(edit);
        count = tileSet.keys().stream()
                .map(LAYER_KEY::matcher)
                .filter(Matcher::matches)
                .mapToInt(key -> Integer.parseInt(key.group(1)) + 1)
                .max()
                .orElse(0);
        Set<String> keys = wanted.stream().map(PhysicsLayers::key).collect(Collectors.toSet());
        for (int layer = 0; layer < count; layer++) {
            String key = layer == 0 && mark(0).isEmpty() ? key(Physics.DEFAULT) : mark(layer);
            if (keys.contains(key)) {
                chosen.putIfAbsent(key, layer);
            } else if (!mark(layer).isEmpty() && !usedByOthers.contains(layer)) {
                spare.add(layer);
            }
        }
    }

    int layerFor(Physics physics) {
        return chosen.computeIfAbsent(key(physics), key -> {
            int layer = spare.isEmpty() ? count++ : spare.remove(0);
            String prefix = "physics_layer_" + layer + "/";
            set(prefix + "collision_layer", Integer.toUnsignedString(physics.category()));
            set(prefix + "collision_mask", Integer.toUnsignedString(physics.mask()));
            set(prefix + "physics_material", materials.reference(physics));
            edit.document().setMetadata(tileSet, METADATA + layer, key);
            edit.patch().changed();
            return layer;
        });
    }

    boolean isSnugs(int layer) {
        return chosen.containsValue(layer) || !mark(layer).isEmpty();
    }

    /** A source loses its polygons on the layers that are not declared by the time Godot adds it. */
    private void set(String key, String raw) {
        tileSet.set(key, raw);
        tileSet.moveBefore(key, TileSource.KEY);
    }

    private String mark(int layer) {
        return edit.document().metadata(tileSet, METADATA + layer);
    }

    private static String key(Physics physics) {
        return physics.category() + " " + physics.mask() + " " + Numbers.text(physics.friction()) + " "
                + Numbers.text(physics.restitution());
    }
}
