package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;

/**
 * One moving thing: its animations, and the layers that their frames share. Each shape is stored once, with the frames on
 * which it is on. With a solid layer it is steady, and its frames take that layer and its body; without, each has its own.
 *
 * @param pivot in the pixels of its layers; each frame lies with its own pivot here, to the nearest pixel
 */
@RecordBuilder
public record GameCharacter(Id id, String name, Point pivot, Body body, List<Animation> animations, List<Layer> layers)
        implements GameCharacterBuilder.With {
    public GameCharacter {
        pivot = pivot.rounded(Vertex.DECIMALS);
        animations = List.copyOf(animations);
        layers = List.copyOf(layers);
    }

    /** Its frames keep their own colliders. */
    public static GameCharacter of(String name, List<Animation> animations) {
        return new GameCharacter(Id.of(name), name, Point.ORIGIN, Body.STATIC, animations, List.of());
    }

    public static GameCharacter of(Animation only) {
        return of(only.name(), List.of(only));
    }

    /** The animation's name among those of all characters. */
    public String nameOf(Animation animation) {
        return animation.name().equals(name) && animations.size() == 1 ? name : name + "/" + animation.name();
    }

    /** An only animation that had the character's name keeps having it. */
    public GameCharacter renamed(String now) {
        return withName(now)
                .withAnimations(animations.stream()
                        .map(animation -> nameOf(animation).equals(name) ? animation.withName(now) : animation)
                        .toList());
    }

    public Animation resting() {
        return animations.stream().filter(Animation::resting).findFirst().orElse(animations.get(0));
    }

    /** What a layer that is shared this way is made from. */
    public Subject subject(Sharing sharing) {
        return sharing == Sharing.PER_FRAME || animations.isEmpty()
                ? Subject.PICTURE
                : new Subject.Frames(sharing == Sharing.RESTING ? resting().sprites() : frames(), sharing);
    }

    public Optional<Layer> layer(Id layerId) {
        return layers.stream().filter(layer -> layer.id().equals(layerId)).findFirst();
    }

    /** With its frames sharing the collider of {@code lead} this way. */
    public GameCharacter sharing(Sharing sharing, Sprite lead) {
        return sharing == Sharing.PER_FRAME
                ? withLayers(layers.stream()
                        .filter(layer -> layer.role() != Role.SOLID)
                        .toList())
                : withPivot(lead.pivot()).withLayers(List.of(lead.collider().withSubject(subject(sharing))));
    }

    /** With another sprite for each frame. One that maps to null is left out, and so is an animation that has no other. */
    public GameCharacter mapped(Function<Id, @Nullable Id> sprites) {
        return withAnimations(animations.stream()
                .map(animation -> animation.mapped(sprites))
                .filter(animation -> !animation.frames().isEmpty())
                .toList());
    }

    public List<Id> frames() {
        return animations.stream()
                .flatMap(animation -> animation.frames().stream())
                .map(Animation.Step::sprite)
                .distinct()
                .toList();
    }

    public Optional<Layer> solid() {
        return layers.stream().filter(layer -> layer.role() == Role.SOLID).findFirst();
    }

    public boolean steady() {
        return solid().isPresent();
    }

    public Sharing sharing() {
        return solid().map(Layer::sharing).orElse(Sharing.PER_FRAME);
    }

    /** From the pixels of its layers to those of a frame. */
    public Point offset(Sprite frame) {
        return frame.pivot().minus(pivot).rounded(0);
    }

    /** The frame with all that it takes from here. */
    Sprite dressed(Sprite frame) {
        Sprite dressed = steady() ? frame.withBody(body) : frame;
        for (Layer layer : layers) {
            dressed = dressed.withLayer(layer.on(frame.id()).shifted(offset(frame)));
        }
        return dressed;
    }

    /** The frame without what {@link #gathered} takes from it. */
    Sprite bare(Sprite frame) {
        return frame.withBody(steady() ? Body.STATIC : frame.body())
                .withLayers(
                        frame.layers().stream().filter(layer -> !shares(layer)).toList());
    }

    /** With the layers that its frames show. The first frame speaks for all in what they share. */
    GameCharacter gathered(List<Sprite> leadFirst) {
        Sprite lead = leadFirst.get(0);
        Map<Id, Sprite> byId = Cast.byId(leadFirst);
        Map<Id, Layer> gathered = new LinkedHashMap<>();
        if (steady()) {
            gathered.put(lead.collider().id(), placed(lead.collider(), lead).withSubject(subject(sharing())));
        }
        for (Sprite frame : leadFirst) {
            frame.layers().stream()
                    .filter(layer -> layer.role().isTimed())
                    .forEach(layer -> gathered.computeIfAbsent(
                            layer.id(),
                            unused -> layer.isSteady()
                                    ? placed(layer, frame).withSubject(subject(layer.sharing()))
                                    : timed(layer, byId)));
        }
        return withBody(steady() ? lead.body() : Body.STATIC)
                .withLayers(gathered.values().stream()
                        .sorted(Comparator.comparing(Layer::role))
                        .toList());
    }

    /** A shape that lies alike on several frames becomes one. */
    private Layer timed(Layer like, Map<Id, Sprite> sprites) {
        Map<Shape, List<Id>> framesOf = new LinkedHashMap<>();
        frames().stream()
                .flatMap(id -> Stream.ofNullable(sprites.get(id)))
                .forEach(frame -> frame.layer(like.id()).stream()
                        .flatMap(layer -> placed(layer, frame).shapes().stream())
                        .forEach(shape -> framesOf.computeIfAbsent(shape, unused -> new ArrayList<>())
                                .add(frame.id())));
        return like.withShapes(framesOf.entrySet().stream()
                .map(shape -> shape.getKey().withFrames(shape.getValue()))
                .toList());
    }

    private boolean shares(Layer layer) {
        return layer.role().isTimed() || (layer.role() == Role.SOLID && steady());
    }

    private Layer placed(Layer onFrame, Sprite frame) {
        return onFrame.shifted(Point.ORIGIN.minus(offset(frame)));
    }
}
