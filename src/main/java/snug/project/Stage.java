package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import snug.geometry.Point;

/** The test stage: sprites placed in a world measured in pixels, y down. */
@RecordBuilder
public record Stage(List<Prop> props, Depth depth) implements StageBuilder.With {
    public static final Stage EMPTY = new Stage(List.of(), Depth.PIVOT_Y);

    public Stage {
        props = List.copyOf(props);
    }

    /** A sprite, by name, with its pivot at {@code position}. */
    public record Prop(int id, String sprite, Point position, Pose pose) {}

    /** What decides which sprite is drawn in front. */
    public enum Depth {
        PIVOT_Y,
        CENTRE,
        ISOMETRIC
    }
}
