package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.geometry.Point;

/** Everything that an artist saves. Each edit makes a new one, which shares what did not change. */
@RecordBuilder
public record Project(Cast cast, List<ExportTarget> targets, SpriteDefaults defaults, PieceSettings pieces, Stage stage)
        implements ProjectBuilder.With {
    public static final Project EMPTY =
            new Project(Cast.EMPTY, List.of(), SpriteDefaults.DEFAULT, PieceSettings.DEFAULT, Stage.EMPTY);

    /** Nothing refers to a sprite that is gone. */
    public Project {
        Set<Id> ids = cast.ids();
        targets = targets.stream()
                .map(target -> target.sprites() == null || ids.containsAll(target.sprites())
                        ? target
                        : target.withSprites(
                                target.sprites().stream().filter(ids::contains).toList()))
                .toList();
        stage = stage.withProps(stage.props().stream()
                .filter(prop -> ids.contains(prop.sprite()))
                .toList());
    }

    /** Each frame comes with the layers that it takes from its character. */
    public List<Sprite> sprites() {
        return cast.sprites();
    }

    /** A map of the caller's own. */
    public Map<Id, Sprite> spritesById() {
        return Cast.byId(sprites());
    }

    public List<Id> spriteIds() {
        return List.copyOf(cast.ids());
    }

    /** Whether the two have the same sprites, whatever has been done to them. */
    public boolean hasSpritesOf(Project other) {
        return cast.ids().equals(other.cast.ids());
    }

    public Optional<Sprite> sprite(Id id) {
        return cast.sprite(id);
    }

    /** Those of the sprites that are there. */
    public List<Sprite> sprites(Collection<Id> ids) {
        return ids.stream().flatMap(id -> sprite(id).stream()).toList();
    }

    public Optional<Sprite> spriteNamed(String name) {
        return sprites().stream().filter(sprite -> sprite.name().equals(name)).findFirst();
    }

    /** A set of the caller's own, to claim new names from. */
    public Set<String> spriteNames() {
        return sprites().stream().map(Sprite::name).collect(Collectors.toCollection(HashSet::new));
    }

    public List<GameCharacter> characters() {
        return cast.characters();
    }

    /** The one whose layers the sprite takes. */
    public Optional<GameCharacter> characterOf(Id sprite) {
        return cast.ownerOf(sprite);
    }

    public List<Animation> animations() {
        return characters().stream()
                .flatMap(character -> character.animations().stream())
                .toList();
    }

    /** The sprites that share a collider with this one, itself included. */
    public List<Sprite> framesWith(Id sprite) {
        return characterOf(sprite)
                .filter(GameCharacter::steady)
                .map(this::framesOf)
                .orElseGet(() -> sprites(List.of(sprite)));
    }

    /** The frames that take their layers from the character. */
    public List<Sprite> framesOf(GameCharacter character) {
        return sprites(character.frames().stream()
                .filter(id -> characterOf(id)
                        .filter(owner -> owner.id().equals(character.id()))
                        .isPresent())
                .toList());
    }

    /** With this sprite in place of the one that has its id. */
    public Project withSprite(Sprite changed) {
        return edited(List.of(changed.id()), before -> changed);
    }

    public Project mapSprites(UnaryOperator<Sprite> change) {
        return edited(spriteIds(), change);
    }

    /** Changes each of the sprites. Of frames that share a collider, the first to change leads in that, its pivot, pose and body. */
    public Project edited(Collection<Id> ids, UnaryOperator<Sprite> change) {
        Map<Id, Sprite> next = new HashMap<>();
        sprites(ids).forEach(sprite -> next.put(sprite.id(), change.apply(sprite)));
        List<Id> leads = new ArrayList<>();
        Map<Id, GameCharacter> led = new HashMap<>();
        for (Sprite before : sprites(ids)) {
            Sprite lead = next.getOrDefault(before.id(), before);
            GameCharacter character = characterOf(lead.id()).orElse(null);
            if (character != null && !led.containsKey(character.id()) && !lead.sharesAllWith(before)) {
                leads.add(lead.id());
                Point shift = character.steady() ? lead.pivot().minus(before.pivot()) : Point.ORIGIN;
                led.put(character.id(), character.withPivot(character.pivot().plus(shift)));
                framesWith(lead.id()).stream()
                        .filter(frame -> !frame.id().equals(lead.id()))
                        .forEach(frame -> next.put(
                                frame.id(),
                                next.getOrDefault(frame.id(), frame)
                                        .withPivot(frame.pivot().plus(shift))
                                        .withPose(lead.pose())));
            }
        }
        return withCast(cast.edited(
                next.values(),
                characters().stream()
                        .map(character -> led.getOrDefault(character.id(), character))
                        .toList(),
                leads));
    }

    /** With just these sprites, which may be new. */
    public Project withSprites(List<Sprite> sprites) {
        return regrouped(sprites, characters(), List.of());
    }

    /** With more sprites. Their names and ids must be free. */
    public Project withMore(List<Sprite> added) {
        return withSprites(Stream.concat(sprites().stream(), added.stream()).toList());
    }

    public Project without(Collection<Id> ids) {
        Set<Id> gone = Set.copyOf(ids);
        return gone.isEmpty()
                ? this
                : withSprites(sprites().stream()
                        .filter(sprite -> !gone.contains(sprite.id()))
                        .toList());
    }

    /** With these sprites and characters. Each character takes what its frames share from the first of them in {@code leads}. */
    public Project regrouped(List<Sprite> sprites, List<GameCharacter> characters, List<Id> leads) {
        return withCast(cast.with(sprites, characters, leads));
    }

    /** The same sprites, each under a name and an id that nothing here has. */
    public List<Sprite> adopted(List<Sprite> sprites) {
        Set<String> names = spriteNames();
        Set<Id> ids = new HashSet<>(cast.ids());
        return sprites.stream()
                .map(sprite -> sprite.withName(UniqueNames.claim(sprite.name(), names)))
                .map(sprite -> sprite.withId(Id.claim(sprite.name(), ids)))
                .toList();
    }

    /** The images and atlas descriptors that the sprites come from. */
    public Set<Path> artFiles() {
        Set<Path> files = new LinkedHashSet<>();
        sprites().forEach(sprite -> files.addAll(sprite.art().source().files()));
        return files;
    }
}
