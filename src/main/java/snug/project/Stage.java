package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;

/**
 * The test stage: sprites placed in a world measured in pixels, y down.
 *
 * @param room what the floor and the two walls enclose; null for none
 */
@RecordBuilder
public record Stage(List<Prop> props, Depth depth, @Nullable Bounds room) implements StageBuilder.With {
    public static final Stage EMPTY = new Stage(List.of(), Depth.PIVOT_Y, null);

    public Stage {
        props = List.copyOf(props);
    }

    /** A sprite with its pivot at {@code position}. */
    public record Prop(int id, Id sprite, Point position, Pose pose) {
        public Prop {
            position = position.rounded(Vertex.DECIMALS);
        }

        public Prop at(Point place) {
            return new Prop(id, sprite, place, pose);
        }

        public Prop posed(Pose changed) {
            return new Prop(id, sprite, position, changed);
        }
    }

    /** What decides which sprite is drawn in front. */
    public enum Depth {
        PIVOT_Y,
        CENTRE,
        ISOMETRIC
    }

    public Optional<Prop> prop(int id) {
        return props.stream().filter(prop -> prop.id() == id).findFirst();
    }

    public int nextId() {
        return props.stream().mapToInt(Prop::id).max().orElse(0) + 1;
    }

    /** With this prop in place of the one that has its id, or at the end. */
    public Stage withProp(Prop changed) {
        return withProps(
                prop(changed.id()).isPresent()
                        ? props.stream()
                                .map(prop -> prop.id() == changed.id() ? changed : prop)
                                .toList()
                        : Stream.concat(props.stream(), Stream.of(changed)).toList());
    }

    public Stage without(int id) {
        return withProps(props.stream().filter(prop -> prop.id() != id).toList());
    }
}
