package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.ShapeKind;

/**
 * One picture and its layers of shapes. Positions are in sprite pixels: the untrimmed image, origin top-left, y down.
 *
 * @param name a label, which no other sprite of its project has
 * @param pose a preview, unless an export target bakes it in
 * @param layers in the order of their roles
 */
@RecordBuilder
public record Sprite(
        Id id,
        String name,
        Art art,
        Point pivot,
        Pose pose,
        Body body,
        List<Layer> layers,
        @Nullable Footprint footprint)
        implements SpriteBuilder.With {
    private static final Layer SOLID = Layer.of(Role.SOLID);

    public Sprite {
        pivot = pivot.rounded(Vertex.DECIMALS);
        Layer[] sorted = layers.toArray(new Layer[0]);
        Arrays.sort(sorted, Comparator.comparing(Layer::role));
        layers = List.of(sorted);
    }

    /** With its pivot in the centre, and not traced yet. */
    public static Sprite of(String name, Art art) {
        return new Sprite(Id.of(name), name, art, art.bounds().centre(), Pose.PLAIN, Body.STATIC, List.of(SOLID), null);
    }

    public Optional<Layer> layer(Id layerId) {
        return layers.stream().filter(layer -> layer.id().equals(layerId)).findFirst();
    }

    /** Its first layer with the role, or an empty one to start with. */
    public Layer layer(Role role) {
        for (Layer layer : layers) {
            if (layer.role() == role) {
                return layer;
            }
        }
        return Layer.of(role);
    }

    /** The layer that editing this one changes. It is an empty one while the sprite has none with the id. */
    public Layer editable(Id layerId) {
        return shownFor(layer(layerId).orElseGet(() -> Layer.of(layerId)));
    }

    /** With this layer in place of the one that has its id, or added. */
    public Sprite withLayer(Layer changed) {
        return layer(changed.id()).isPresent()
                ? mapLayers(layer -> layer.id().equals(changed.id()) ? changed : layer)
                : withLayers(Stream.concat(layers.stream(), Stream.of(changed)).toList());
    }

    public Sprite mapLayers(UnaryOperator<Layer> change) {
        return withLayers(layers.stream().map(change).toList());
    }

    /** The solid layer. */
    public Layer collider() {
        return layer(Role.SOLID);
    }

    public Layer mesh() {
        return layer(Role.MESH);
    }

    /** The layer whose shapes stand for this one's: itself, unless it follows the solid layer. */
    public Layer shownFor(Layer layer) {
        return layer.subject() instanceof Subject.SolidShapes ? collider() : layer;
    }

    public List<Layer> colliding() {
        return layers.stream().filter(layer -> layer.role().collides()).toList();
    }

    /** The collider, and the other layers that a recipe keeps fitted to the art. A mesh waits until it is needed. */
    public List<Layer> made() {
        return layers.stream()
                .filter(layer -> layer.role() == Role.SOLID
                        || (layer.role() != Role.MESH && layer.recipe().kind() != ShapeKind.NONE))
                .toList();
    }

    /** All that collide or detect; those of several layers in the order in which they were made. */
    public List<Shape> shapes() {
        List<Layer> colliding = layers.size() == 1 && layers.get(0).role().collides() ? layers : colliding();
        return colliding.size() == 1
                ? colliding.get(0).shapes()
                : colliding.stream()
                        .flatMap(layer -> layer.shapes().stream())
                        .sorted(Comparator.comparingInt(Shape::id))
                        .toList();
    }

    /** For one of its {@link #shapes}. */
    public Role roleOf(Shape shape) {
        return colliding().stream()
                .filter(layer -> layer.role() != Role.SOLID && layer.shapes().contains(shape))
                .findFirst()
                .map(Layer::role)
                .orElse(Role.SOLID);
    }

    public boolean hasHandWork() {
        return layers.stream().anyMatch(Layer::hasHandWork);
    }

    /** Whether it is as the other in all that the frames of a character share. */
    boolean sharesAllWith(Sprite other) {
        return pivot.equals(other.pivot)
                && pose.equals(other.pose)
                && body.equals(other.body)
                && colliding().equals(other.colliding());
    }

    /** With no layer that is made from other frames. */
    Sprite onItsOwn() {
        for (Layer layer : layers) {
            if (layer.isSteady()) {
                return mapLayers(each -> each.isSteady() ? each.withSubject(Subject.PICTURE) : each);
            }
        }
        return this;
    }

    /** From sprite pixels to the scaled and rotated sprite, with its pivot at the origin. */
    public Transform posed() {
        return Transform.translation(pivot.times(-1)).then(pose.transform());
    }

    /** Shapes, pivot and footprint moved or scaled along with the art. */
    public Sprite carried(Transform move) {
        return withPivot(move.apply(pivot))
                .mapLayers(layer -> layer.carried(move))
                .withFootprint(
                        footprint == null
                                ? null
                                : new Footprint(
                                        move.apply(footprint.back()),
                                        footprint.right() * move.xx(),
                                        footprint.left() * move.xx(),
                                        footprint.slope() * move.yy() / move.xx()));
    }
}
