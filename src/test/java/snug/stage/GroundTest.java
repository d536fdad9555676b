package snug.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.project.Footprint;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Stage;

class GroundTest {
    private static final Ground GROUND = new Ground(0.5);
    private static final Sprite WALL = Sets.sample("stage/wall.png");

    @Test
    void theGuessFindsTheBaseOfIsometricArt() {
        Footprint guess = GROUND.guess(WALL);

        assertThat(guess.right()).isCloseTo(192, within(8.0));
        assertThat(guess.left()).isCloseTo(24, within(8.0));
        assertThat(guess.back().distanceTo(new Point(26, 66))).isLessThan(6);
    }

    @Test
    void aDraggedCornerLandsUnderTheCursorAndTheOppositeOneStays() {
        for (Pose pose : List.of(Pose.PLAIN, new Pose(-2, 0.5, 30))) {
            for (int corner = 0; corner < 4; corner++) {
                Actor actor = Sets.posed(Sets.actor(1, WALL, 40, 50), pose);
                Ring before = GROUND.corners(actor);
                Point to = before.point(corner).plus(new Point(7, -3));

                Ring after =
                        GROUND.corners(new Actor(actor.prop(), WALL.withFootprint(GROUND.resized(actor, corner, to))));

                assertThat(after.point(corner).distanceTo(to)).isLessThan(0.1);
                assertThat(after.point(corner + 2).distanceTo(before.point(corner + 2)))
                        .isLessThan(0.1);
            }
        }
    }

    @Test
    void aFlippedWallRunsAlongTheGridsOtherAxis() {
        Actor plain = Sets.actor(1, WALL, 0, 0);

        assertThat(GROUND.under(Sets.posed(plain, new Pose(-1, 1, 0))).height())
                .isCloseTo(GROUND.under(plain).width(), within(1e-6));
    }

    @Test
    void onlyAnIsometricStageGivesItsSpritesFootprints() {
        Project flat = Sets.project(List.of(Sets.actor(1, WALL, 0, 0)));
        Project isometric = flat.withStage(flat.stage().withDepth(Stage.Depth.ISOMETRIC));

        assertThat(GROUND.withFootprints(flat)).isEqualTo(flat);
        assertThat(Ground.of(new Ground(1).withFootprints(isometric)).slope()).isEqualTo(1);
    }
}
