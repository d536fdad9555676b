package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.each;
import static snug.store.JsonParts.unless;
import static snug.store.JsonParts.wholeWithin;

import java.util.List;
import java.util.function.Function;
import snug.io.JsonNode;
import snug.project.Animation;
import snug.project.Body;
import snug.project.GameCharacter;
import snug.project.Id;

/** Characters and their animations in the project file. */
final class CharacterJson {
    private CharacterJson() {}

    static Object write(GameCharacter character) {
        return object(
                "id",
                character.id().text(),
                "name",
                character.name(),
                "pivot",
                JsonParts.write(character.pivot()),
                "body",
                unless(Body.Type.STATIC, character.body().type()),
                "bodySettings",
                BodyJson.settings(character.body()),
                "animations",
                each(character.animations(), CharacterJson::write),
                "layers",
                each(character.layers(), LayerJson::write));
    }

    static GameCharacter read(JsonNode node) {
        GameCharacter bare = new GameCharacter(
                JsonParts.id(node.get("id")),
                node.get("name").text(),
                JsonParts.point(node.get("pivot")),
                BodyJson.read(node),
                node.items("animations").stream()
                        .map(animation -> animation(animation, JsonParts::id))
                        .toList(),
                List.of());
        return bare.withLayers(LayerJson.all(node, bare::subject));
    }

    static Animation animation(JsonNode node, Function<JsonNode, Id> sprite) {
        return new Animation(
                node.get("name").text(),
                node.get("frames").items().stream()
                        .map(step -> new Animation.Step(
                                sprite.apply(step.get("sprite")),
                                wholeWithin(step.get("millis"), 0, Integer.MAX_VALUE)))
                        .toList(),
                node.find("repeat")
                        .map(times -> wholeWithin(times, 0, Integer.MAX_VALUE))
                        .orElse(Animation.FOR_EVER),
                JsonParts.choice(node, "direction", Animation.Direction.FORWARD),
                node.flag("resting", false));
    }

    private static Object write(Animation animation) {
        return object(
                "name",
                animation.name(),
                "repeat",
                unless(Animation.FOR_EVER, animation.repeat()),
                "direction",
                unless(Animation.Direction.FORWARD, animation.direction()),
                "resting",
                unless(false, animation.resting()),
                "frames",
                each(animation.frames(), step -> object("sprite", step.sprite().text(), "millis", step.millis())));
    }
}
