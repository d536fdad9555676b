package snug.format.godot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snug.collider.PageArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.image.Frame;
import snug.io.Message;
import snug.project.Pose;
import snug.project.Sprite;

/** The settings that make a sprite node draw a sprite upright, with its pivot on the node. */
final class Look {
    static final List<String> KEYS =
            List.of("rotation", "scale", "texture", "centered", "offset", "region_enabled", "region_rect");

    private Look() {}

    static Map<String, String> of(FileEdit edit, Sprite sprite) {
        Bounds area = PageArt.area(sprite);
        Frame frame = sprite.art().source().frame();
        Pose pose = PageArt.drawing(sprite, edit.export().bakes());
        if (frame != null
                && !frame.triangles().isEmpty()
                && !edit.export().options().mesh()) {
            edit.note(Message.of(
                    "a polygon-packed frame can show its neighbours' pixels; export the mesh to avoid that"));
        }
        Map<String, String> look = new LinkedHashMap<>();
        look.put("rotation", Value.real(Math.toRadians(pose.degrees())));
        look.put("scale", Value.vector(new Point(pose.scaleX(), pose.scaleY())));
        look.put("texture", edit.texture(sprite));
        look.put("centered", "false");
        Point pivot = PageArt.inside(sprite, area).transform().apply(sprite.pivot());
        look.put("offset", Value.vector(pivot.times(-1)));
        look.put("region_enabled", String.valueOf(frame != null));
        Bounds region = frame == null ? new Bounds(0, 0, 0, 0) : area;
        look.put("region_rect", Value.call("Rect2", region.minX(), region.minY(), region.width(), region.height()));
        return look;
    }

    /** For each frame, by name, the settings that are not the same on all. */
    static Map<String, Map<String, String>> changing(FileEdit edit, Actor actor) {
        Map<String, Map<String, String>> looks = new LinkedHashMap<>();
        actor.sprites().forEach(sprite -> looks.put(sprite.name(), of(edit, sprite)));
        List<String> steady = KEYS.stream()
                .filter(key -> looks.values().stream()
                                .map(look -> look.get(key))
                                .distinct()
                                .count()
                        == 1)
                .toList();
        looks.values().forEach(look -> steady.forEach(look::remove));
        return looks;
    }
}
