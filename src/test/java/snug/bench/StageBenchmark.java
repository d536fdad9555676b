package snug.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import snug.geometry.Point;
import snug.project.Body;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Stage;
import snug.stage.Actor;
import snug.stage.DepthOrder;
import snug.stage.Ground;
import snug.stage.Moment;
import snug.stage.Playback;
import snug.stage.Sets;

/** One frame of a stage of 100 traced sprites, with balls pouring over them: a physics step and an isometric sort. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class StageBenchmark {
    /** The stage starts over this often, so that its bodies never all come to rest. */
    private static final int STEPS_PER_RUN = 400;

    @Param({"0", "30"})
    public int dynamicSprites;

    private final Playback playback = new Playback(Sets.ART);
    private final Playback.Pour pour = new Playback.Pour(new Point(1350, -200), 2700, 8, Long.MAX_VALUE);
    private Project project = Project.EMPTY;
    private DepthOrder order = DepthOrder.EMPTY;
    private int frames;

    @Setup
    public void build() {
        List<Sprite> samples = Stream.of("hero", "tree", "key", "cup", "stage/ramp", "stage/wall", "stage/crate")
                .map(name -> Sets.sample(name + ".png"))
                .toList();
        Project flat = Sets.project(IntStream.range(0, 100)
                .mapToObj(i -> {
                    Sprite sprite = samples.get(i % samples.size());
                    Sprite falling = sprite.withName(sprite.name() + "-falling")
                            .withId(Id.of(sprite.name() + "-falling"))
                            .withBody(Body.DYNAMIC);
                    return Sets.actor(
                            i, i < dynamicSprites ? falling : sprite, i % 10 * 280, Math.floorDiv(i, 10) * 280);
                })
                .toList());
        project = Ground.of(flat).withFootprints(flat.withStage(flat.stage().withDepth(Stage.Depth.ISOMETRIC)));
    }

    @Benchmark
    public DepthOrder stepAndSort() {
        frames++;
        Moment moment = playback.reach(
                        new Playback.Cue(project, frames / STEPS_PER_RUN, frames % STEPS_PER_RUN, true, pour))
                .moment();
        order = order.next(
                Actor.all(project).stream().map(moment::current).toList(), Stage.Depth.ISOMETRIC, Ground.of(project));
        return order;
    }
}
