package snug.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Place;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.project.Animation;
import snug.project.Cast;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.Subject;

/**
 * Reads the sprites and animations of project format 1. There a sprite was known by its name, a steady collider was copied
 * to each frame, and the tags "hit" and "hurt" kept a drawn shape on its own frame.
 */
final class Format1 {
    private Format1() {}

    static Id id(JsonNode name) {
        return Id.of(name.text());
    }

    static Sprite sprite(JsonNode node) {
        Layer mesh = node.find("mesh")
                .map(found -> layer(found, Role.MESH))
                .orElse(Layer.of(Role.MESH))
                .withSubject(node.flag("meshFollowsCollider", false) ? Subject.SOLID_SHAPES : Subject.PICTURE);
        Layer collider = layer(node.get("collider"), Role.SOLID);
        Map<Role, List<Shape>> byRole = collider.shapes().stream().collect(Collectors.groupingBy(Format1::roleOf));
        List<Layer> layers = new ArrayList<>(List.of(collider.withShapes(byRole.getOrDefault(Role.SOLID, List.of()))));
        Stream.of(Role.HURT, Role.HIT)
                .filter(byRole::containsKey)
                .forEach(role -> layers.add(Layer.of(role).withShapes(byRole.getOrDefault(role, List.of()))));
        if (!mesh.equals(Layer.of(Role.MESH))) {
            layers.add(mesh);
        }
        Sprite sprite = SpriteJson.read(node, id(node.get("name")), layers);
        return sprite.withArt(sprite.art().withSource(source(sprite.art().source())));
    }

    /** A picture that was gone lay below any page, and a whole image was then one pixel. */
    private static ArtSource source(ArtSource stored) {
        Frame frame = stored.frame();
        return frame == null || frame.y() != Limits.IMAGE_SIDE
                ? stored
                : stored.withLinked(false)
                        .withPlace(
                                stored.place().equals(new Place.Cut(Frame.of(0, Limits.IMAGE_SIDE, 1, 1)))
                                        ? Place.WHOLE
                                        : stored.place());
    }

    /** Each animation becomes a character. */
    static Cast cast(List<Sprite> sprites, JsonNode root) {
        Project loose = Project.EMPTY.withSprites(sprites);
        Set<Id> ids = new HashSet<>();
        List<GameCharacter> characters = new ArrayList<>();
        for (JsonNode node : root.items("animations")) {
            Animation animation = CharacterJson.animation(node, Format1::id);
            List<Sprite> frames = loose.sprites(animation.sprites());
            Sharing sharing = node.get("collider").choice(Sharing.class);
            if (!frames.isEmpty()) {
                GameCharacter character = GameCharacter.of(animation)
                        .withId(Id.claim(animation.name(), ids))
                        .withPivot(frames.get(0).pivot());
                characters.add(frames.stream()
                        .map(lead -> character.sharing(sharing, lead))
                        .filter(steady -> keepsEveryShape(steady, frames))
                        .findFirst()
                        .orElse(character));
            }
        }
        return loose.regrouped(sprites, characters, List.of()).cast();
    }

    /** Frames whose pivots lie between pixels were lined up from whichever was edited last. */
    private static boolean keepsEveryShape(GameCharacter character, List<Sprite> frames) {
        return Project.EMPTY.regrouped(frames, List.of(character), List.of()).sprites().stream()
                .map(Format1::collision)
                .toList()
                .equals(frames.stream().map(Format1::collision).toList());
    }

    private static Object collision(Sprite frame) {
        return List.of(frame.body(), frame.collider().withSubject(Subject.PICTURE));
    }

    private static Layer layer(JsonNode node, Role role) {
        return LayerJson.read(node, Layer.of(role).withTracing(node.flag("tracing", true)));
    }

    private static Role roleOf(Shape shape) {
        return shape.traced()
                ? Role.SOLID
                : shape.tag().equals("hit") ? Role.HIT : shape.tag().equals("hurt") ? Role.HURT : Role.SOLID;
    }
}
