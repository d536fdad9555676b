package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sprites that play in turn. The frames are in playing order, so one sprite may come twice.
 *
 * @param repeat how many times it plays, or {@link #FOR_EVER}
 */
@RecordBuilder
public record Animation(String name, List<Step> frames, Mode mode, int repeat) implements AnimationBuilder.With {
    public static final int DEFAULT_MILLIS = 100;
    public static final int FOR_EVER = 0;

    public Animation {
        frames = List.copyOf(frames);
    }

    public Animation(String name, List<Step> frames, Mode mode) {
        this(name, frames, mode, FOR_EVER);
    }

    /** A sprite, by name, and how long it shows. */
    public record Step(String sprite, int millis) {}

    /** Where the collider comes from: what is solid in any frame, in every frame, or in each frame by itself. */
    public enum Mode {
        UNION,
        INTERSECTION,
        PER_FRAME
    }

    public boolean steady() {
        return mode != Mode.PER_FRAME;
    }

    public List<String> spriteNames() {
        return frames.stream().map(Step::sprite).distinct().toList();
    }

    public boolean has(String sprite) {
        return frames.stream().anyMatch(step -> step.sprite().equals(sprite));
    }

    /** With each sprite under a new name; a frame whose name maps to null is left out. */
    public Animation renamed(Function<String, @Nullable String> names) {
        List<Step> kept = new ArrayList<>();
        for (Step step : frames) {
            String sprite = names.apply(step.sprite());
            if (sprite != null) {
                kept.add(new Step(sprite, step.millis()));
            }
        }
        return withFrames(kept);
    }
}
