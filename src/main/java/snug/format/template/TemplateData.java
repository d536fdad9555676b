package snug.format.template;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import snug.format.json.BodyFields;
import snug.io.Numbers;
import snug.io.Words;
import snug.project.Animation;

/** Reshapes the JSON format's tree for Mustache, which cannot compare values or pick from a list. */
final class TemplateData {
    /** The JSON leaves these out when they are empty, and Mustache would then take the sprite's name for a shape's. */
    private static final List<String> OPTIONAL_TEXTS = List.of("name", "tag", "frame");

    private static final List<String> SHAPE_TYPES = List.of("polygon", "circle", "chain");

    private TemplateData() {}

    static Object of(Object value) {
        if (value instanceof Map<?, ?> map) {
            return members(map);
        }
        if (value instanceof List<?> list) {
            return isPoint(list)
                    ? Map.of("x", of(list.get(0)), "y", of(list.get(1)))
                    : list.stream().map(TemplateData::item).toList();
        }
        if (value instanceof Number number) {
            return Numbers.text(number.doubleValue());
        }
        return value instanceof Enum<?> constant ? Words.of(constant) : value;
    }

    private static Object members(Map<?, ?> map) {
        Map<String, Object> members = new HashMap<>();
        // To a template, a name that is absent is a misspelt one.
        if (map.containsKey("body")) {
            BodyFields.DEFAULTS.forEach((key, plain) -> members.put(key, of(Objects.requireNonNull(plain))));
        }
        if (map.containsKey("repeat")) {
            members.put("repeat", of(Animation.FOR_EVER));
        }
        if (map.get("mask") instanceof Number mask) {
            members.put("group", of(0));
            members.put("contactMask", of(mask));
        }
        map.forEach((key, member) -> {
            if (member != null) {
                members.put(key.toString(), of(member));
            } else if (OPTIONAL_TEXTS.contains(key.toString())) {
                members.put(key.toString(), "");
            }
        });
        if (members.containsKey("type")) {
            SHAPE_TYPES.forEach(type -> members.put(type, type.equals(members.get("type"))));
        }
        return members;
    }

    private static Object item(Object item) {
        return item instanceof List<?> ring && !isPoint(ring) ? Map.of("points", of(ring)) : of(item);
    }

    private static boolean isPoint(List<?> list) {
        return list.size() == 2 && list.get(0) instanceof Number;
    }
}
