package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.io.Limits;

/**
 * Sprites that play in turn. One sprite may come twice.
 *
 * @param repeat how many times it plays, or {@link #FOR_EVER}; to and fro, each way counts
 * @param resting whether it is the one that its character's body is made for
 */
@RecordBuilder
public record Animation(String name, List<Step> frames, int repeat, Direction direction, boolean resting)
        implements AnimationBuilder.With {
    public static final int DEFAULT_MILLIS = 100;
    public static final int FOR_EVER = 0;

    public Animation {
        frames = List.copyOf(frames);
    }

    /** A sprite, and how long it shows. */
    public record Step(Id sprite, int millis) {}

    /** The order in which the frames play. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE
    }

    /** It loops forward at the usual speed. */
    public static Animation of(String name, List<Id> sprites) {
        return new Animation(
                name,
                sprites.stream().map(id -> new Step(id, DEFAULT_MILLIS)).toList(),
                FOR_EVER,
                Direction.FORWARD,
                false);
    }

    public List<Id> sprites() {
        return frames.stream().map(Step::sprite).distinct().toList();
    }

    public boolean has(Id sprite) {
        return frames.stream().anyMatch(step -> step.sprite().equals(sprite));
    }

    /** With another sprite for each; a frame whose sprite maps to null is left out. */
    public Animation mapped(Function<Id, @Nullable Id> sprites) {
        List<Step> kept = new ArrayList<>();
        for (Step step : frames) {
            Id sprite = sprites.apply(step.sprite());
            if (sprite != null) {
                kept.add(new Step(sprite, step.millis()));
            }
        }
        return withFrames(kept);
    }

    /** The same frames in the order in which they are seen, played forward. */
    public Animation unrolled() {
        List<Step> round = new ArrayList<>(frames);
        if (direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE) {
            Collections.reverse(round);
        }
        Animation forward = withDirection(Direction.FORWARD);
        if (direction == Direction.FORWARD || direction == Direction.REVERSE || frames.size() < 2) {
            return forward.withFrames(round);
        }
        for (int i = round.size() - 2; i > 0; i--) {
            round.add(round.get(i));
        }
        long length = (long) repeat * (frames.size() - 1) + 1;
        return repeat == FOR_EVER || length > Limits.FRAMES
                ? forward.withFrames(round).withRepeat(repeat - repeat / 2)
                : forward.withRepeat(1)
                        .withFrames(IntStream.range(0, (int) length)
                                .mapToObj(i -> round.get(i % round.size()))
                                .toList());
    }
}
