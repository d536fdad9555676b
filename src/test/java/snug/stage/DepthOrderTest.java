package snug.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.stage.Sets.actor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.image.ArtSource;
import snug.project.Art;
import snug.project.Footprint;
import snug.project.Physics;
import snug.project.Sprite;
import snug.project.Stage;

class DepthOrderTest {
    private static final Ground GROUND = new Ground(0.5);

    /** A solid block on the grid, drawn exactly within its image. */
    private record Block(int id, Bounds base, double height) {
        Actor actor() {
            Sprite sprite = Sprite.of(
                            "block" + id,
                            new Art(
                                    ArtSource.of(Path.of("block.png")),
                                    (int) (base.width() + base.height()),
                                    (int) Math.ceil(height + (base.width() + base.height()) / 2),
                                    null))
                    .withPivot(new Point(base.height(), height))
                    .withFootprint(new Footprint(new Point(base.height(), height), base.width(), base.height(), 0.5));
            Point back = GROUND.toScreen().apply(new Point(base.minX(), base.minY()));
            return Sets.actor(id, sprite, back.x(), back.y());
        }

        /** How high above the ground the line of sight through a point of the screen leaves it, if it meets it. */
        OptionalDouble seenAt(Point screen) {
            Point ground = GROUND.toScreen().inverse().apply(screen);
            double enters = Math.max(0, Math.max(base.minX() - ground.x(), base.minY() - ground.y()));
            double leaves = Math.min(height, Math.min(base.maxX() - ground.x(), base.maxY() - ground.y()));
            return enters < leaves ? OptionalDouble.of(leaves) : OptionalDouble.empty();
        }
    }

    @Test
    void pivotAndCentreOrdersGoByHeightOnTheScreen() {
        Sprite tall = Sets.drawn("tall", Physics.DEFAULT).withPivot(new Point(50, 100));
        List<Actor> actors = List.of(actor(1, tall, 0, 10), actor(2, Sets.drawn("hanging", Physics.DEFAULT), 0, 0));

        assertThat(ids(DepthOrder.EMPTY.next(actors, Stage.Depth.PIVOT_Y, GROUND)))
                .containsExactly(2, 1);
        assertThat(ids(DepthOrder.EMPTY.next(actors, Stage.Depth.CENTRE, GROUND)))
                .containsExactly(1, 2);
    }

    @Test
    void aLongWallSortsAgainstASmallCrateAtEitherEnd() {
        List<Block> blocks = List.of(block(1, 0, 22, 20, 20), block(2, 0, 0, 400, 20), block(3, 380, -22, 20, 20));

        assertThat(ids(next(DepthOrder.EMPTY, blocks))).containsExactly(3, 2, 1);
    }

    @Test
    void onRandomLayoutsNoSpriteIsDrawnOverOneThatStandsInFrontOfIt() {
        int contested = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            DepthOrder before = next(DepthOrder.EMPTY, layout(random));
            List<Block> blocks = layout(random);
            DepthOrder order = next(seed % 2 == 0 ? DepthOrder.EMPTY : before, blocks);
            assertThat(order.clashing()).isEmpty();
            for (int ray = 0; ray < 1500; ray++) {
                Point screen = new Point(800 * random.nextDouble() - 400, 500 * random.nextDouble() - 100);
                List<Double> nearness = order.actors().stream()
                        .flatMap(actor ->
                                blocks.get(actor.id()).seenAt(screen).stream().boxed())
                        .toList();
                contested += nearness.size() > 1 ? 1 : 0;
                assertThat(nearness).as("seed %d at %s", seed, screen).isSorted();
            }
        }
        assertThat(contested).isGreaterThan(10_000);
    }

    @Test
    void aShakingHandChangesNoOrderTwice() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            List<Block> blocks = new ArrayList<>(layout(random));
            DepthOrder order = next(DepthOrder.EMPTY, blocks);
            for (int stop = 0; stop < 20; stop++) {
                double x = 400 * random.nextDouble();
                double y = 400 * random.nextDouble();
                List<Set<List<Integer>>> seen = new ArrayList<>();
                for (int shake = 0; shake < 6; shake++) {
                    blocks.set(0, block(0, x + shake % 2, y + shake % 2, 20, 20));
                    order = next(order, blocks);
                    seen.add(visiblePairs(order));
                }
                Set<List<Integer>> swapped = new HashSet<>(seen.get(5));
                swapped.removeIf(pair -> !seen.get(4).contains(List.of(pair.get(1), pair.get(0))));
                assertThat(swapped).as("seed %d, stop %d", seed, stop).isEmpty();
            }
        }
    }

    @Test
    void overlappingFootprintsAreFlaggedAndTouchingOnesAreNot() {
        List<Block> blocks = List.of(block(1, 0, 0, 400, 20), block(2, 0, 15, 20, 20), block(3, 100, 20, 20, 20));

        DepthOrder order = next(DepthOrder.EMPTY, blocks);

        assertThat(order.clashing()).containsExactlyInAnyOrder(1, 2);
        assertThat(ids(order).get(0))
                .as("a crate that pokes into the wall's front stays in front")
                .isEqualTo(1);
    }

    private static Set<List<Integer>> visiblePairs(DepthOrder order) {
        List<Actor> actors = order.actors();
        List<Bounds> images = actors.stream().map(Actor::bounds).toList();
        Set<List<Integer>> pairs = new HashSet<>();
        for (int front = 0; front < actors.size(); front++) {
            for (int back = 0; back < front; back++) {
                if (images.get(back).grown(-2).intersects(images.get(front))) {
                    pairs.add(List.of(actors.get(back).id(), actors.get(front).id()));
                }
            }
        }
        return pairs;
    }

    /** Walls and crates that may touch, but do not overlap. */
    private static List<Block> layout(Random random) {
        List<Block> blocks = new ArrayList<>();
        while (blocks.size() < 40) {
            int length = 10 * (1 + random.nextInt(random.nextBoolean() ? 25 : 3));
            int depth = 10 * (1 + random.nextInt(3));
            boolean turned = random.nextBoolean();
            int x = 10 * random.nextInt(40);
            int y = 10 * random.nextInt(40);
            Bounds base = new Bounds(x, y, x + (turned ? depth : length), y + (turned ? length : depth));
            if (blocks.stream().allMatch(other -> other.base().overlap(base) == 0)) {
                blocks.add(new Block(blocks.size(), base, 10 + random.nextInt(120)));
            }
        }
        return blocks;
    }

    private static Block block(int id, double x, double y, double width, double depth) {
        return new Block(id, new Bounds(x, y, x + width, y + depth), 60);
    }

    private static DepthOrder next(DepthOrder before, List<Block> blocks) {
        return before.next(blocks.stream().map(Block::actor).toList(), Stage.Depth.ISOMETRIC, GROUND);
    }

    private static List<Integer> ids(DepthOrder order) {
        return order.actors().stream().map(Actor::id).toList();
    }
}
