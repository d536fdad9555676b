package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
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

    /** Where the collider comes from: what is solid in any frame, in every frame, or in each frame by itself. */
    public enum Sharing {
        UNION,
        INTERSECTION,
        PER_FRAME
    }

    /** One animation, whose frames keep their own colliders. */
    public static GameCharacter of(Id id, Animation animation, Sprite first) {
        return new GameCharacter(id, animation.name(), first.pivot(), Body.STATIC, List.of(animation), List.of());
    }

    /** With its frames sharing the collider of {@code lead} this way. */
    public GameCharacter sharing(Sharing sharing, Sprite lead) {
        return sharing == Sharing.PER_FRAME
                ? withLayers(layers.stream()
                        .filter(layer -> layer.role() != Role.SOLID)
                        .toList())
                : withPivot(lead.pivot())
                        .withLayers(List.of(
                                lead.collider().withSubject(new Subject.Frames(frames(), sharing == Sharing.UNION))));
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
        return solid().map(layer -> layer.subject() instanceof Subject.Frames of && !of.union()
                        ? Sharing.INTERSECTION
                        : Sharing.UNION)
                .orElse(Sharing.PER_FRAME);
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
        Set<Id> owned = leadFirst.stream().map(Sprite::id).collect(Collectors.toSet());
        List<Id> frames = frames().stream().filter(owned::contains).toList();
        Map<Id, Layer> gathered = new LinkedHashMap<>();
        if (steady()) {
            Subject subject = new Subject.Frames(frames, sharing() == Sharing.UNION);
            gathered.put(lead.collider().id(), placed(lead.collider(), lead).withSubject(subject));
        }
        Map<Id, Sprite> byId = Cast.byId(leadFirst);
        leadFirst.stream()
                .flatMap(frame -> frame.layers().stream())
                .filter(layer -> layer.role().isTimed())
                .forEach(layer -> gathered.computeIfAbsent(layer.id(), unused -> timed(layer, frames, byId)));
        gathered.values()
                .removeIf(layer -> layer.role().isTimed() && layer.shapes().isEmpty());
        return withBody(steady() ? lead.body() : Body.STATIC).withLayers(List.copyOf(gathered.values()));
    }

    /** A shape that lies alike on several frames becomes one. */
    private Layer timed(Layer like, List<Id> frames, Map<Id, Sprite> sprites) {
        Map<Shape, List<Id>> framesOf = new LinkedHashMap<>();
        frames.stream()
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
