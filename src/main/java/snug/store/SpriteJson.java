package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.coordinate;
import static snug.store.JsonParts.optional;
import static snug.store.JsonParts.point;
import static snug.store.JsonParts.unless;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.Message;
import snug.project.Body;
import snug.project.Footprint;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Pose;
import snug.project.Sprite;
import snug.project.Subject;

/** Sprites in the project file. */
final class SpriteJson {
    private SpriteJson() {}

    static Object write(Sprite sprite, Function<Path, String> way) {
        Footprint footprint = sprite.footprint();
        return object(
                "id",
                sprite.id().text(),
                "name",
                sprite.name(),
                "art",
                ArtJson.write(sprite.art(), way),
                "pivot",
                JsonParts.write(sprite.pivot()),
                "pose",
                write(sprite.pose()),
                "body",
                unless(Body.Type.STATIC, sprite.body().type()),
                "bodySettings",
                BodyJson.settings(sprite.body()),
                "footprint",
                footprint == null
                        ? null
                        : object(
                                "back",
                                JsonParts.write(footprint.back()),
                                "right",
                                footprint.right(),
                                "left",
                                footprint.left(),
                                "slope",
                                footprint.slope()),
                "layers",
                JsonParts.each(sprite.layers(), LayerJson::write));
    }

    static Sprite read(JsonNode node) {
        return read(node, JsonParts.id(node.get("id")), LayerJson.all(node, sharing -> Subject.PICTURE));
    }

    static Sprite read(JsonNode node, Id id, List<Layer> layers) {
        return new Sprite(
                id,
                node.get("name").text(),
                ArtJson.read(node.get("art")),
                point(node.get("pivot")),
                pose(node),
                BodyJson.read(node),
                layers,
                optional(
                        node,
                        "footprint",
                        found -> new Footprint(
                                point(found.get("back")),
                                coordinate(found.get("right")),
                                coordinate(found.get("left")),
                                JsonParts.within(found.get("slope"), 0.001, 1000))));
    }

    static @Nullable Object write(Pose pose) {
        return pose.equals(Pose.PLAIN)
                ? null
                : object("scale", List.of(pose.scaleX(), pose.scaleY()), "rotation", pose.degrees());
    }

    /** From the owner's "pose" member. */
    static Pose pose(JsonNode owner) {
        return owner.find("pose")
                .map(node -> {
                    Point scale = point(node.get("scale"));
                    Pose pose = new Pose(scale.x(), scale.y(), coordinate(node.get("rotation")));
                    node.get("scale").require(pose.scaleX() != 0 && pose.scaleY() != 0, Message.of("other than zero"));
                    return pose;
                })
                .orElse(Pose.PLAIN);
    }
}
