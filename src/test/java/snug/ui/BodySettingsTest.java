package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Body;
import snug.project.Sprite;
import snug.project.edit.ShapeEdits;

class BodySettingsTest extends WindowTest {
    @BeforeEach
    void openTwo() {
        open(
                TestArt.draw(folder.resolve("ball.png"), 80, 80, disc(40, 40, 30)),
                TestArt.draw(folder.resolve("box.png"), 80, 80, rectangle(10, 10, 60, 60)));
        click("#section-physics .title");
    }

    @Test
    void theSettingsOfADynamicBodyReachAllChosenSpritesOneUndoStepEach() {
        shortcut(KeyCode.ALT, KeyCode.A);
        assertThat(shows("#body-label")).isTrue();
        assertThat(shows("#body-gravity")).isFalse();
        makeDynamic();
        enter("#body-label", "crate");
        enter("#body-gravity", "-0.5");
        enter("#body-drag", "2");
        enter("#body-spin-drag", "3");
        enter("#body-air-friction", "0.05");
        click("#body-upright");
        click("#body-bullet");
        Body expected = Body.DYNAMIC
                .withLabel("crate")
                .withGravityScale(-0.5)
                .withLinearDamping(2)
                .withAngularDamping(3)
                .withAirFriction(0.05)
                .withFixedRotation(true);
        assertThat(project().sprites())
                .extracting(Sprite::body)
                .containsExactly(expected.withBullet(true), expected.withBullet(true));
        shortcut(KeyCode.Z);
        assertThat(project().sprites()).extracting(Sprite::body).containsExactly(expected, expected);
    }

    @Test
    void settingsThatDifferShowAsMixedAndStaySo() {
        makeDynamic();
        enter("#body-drag", "2");
        clickAt(new Point(2, 2));
        shortcut(KeyCode.ALT, KeyCode.A);
        assertThat(lookup("#body-drag").queryTextInputControl().getText()).isEmpty();
        enter("#body-gravity", "0");
        assertThat(project().sprites())
                .extracting(Sprite::body)
                .containsExactly(
                        Body.DYNAMIC.withLinearDamping(2).withGravityScale(0), Body.STATIC.withGravityScale(0));
    }

    @Test
    void settingsFromAnotherToolShowOnlyWhereTheyAreSet() {
        makeDynamic();
        List<String> fields = List.of("#body-speed-limit", "#physics-group", "#physics-contacts");
        assertThat(fields).noneMatch(this::shows);
        interact(() -> editor().editChosenSprites(
                        Message.of("import"),
                        sprite -> sprite.withBody(sprite.body().withSpeedLimit(300))
                                .withLayer(ShapeEdits.withPhysics(
                                        sprite.collider(),
                                        physics -> physics.withGroup(-1).withContactMask(2)))));
        assertThat(fields).allMatch(this::shows);
        enter("#body-speed-limit", "200");
        enter("#physics-group", "-2");
        assertThat(sprite().body().speedLimit()).isEqualTo(200);
        assertThat(sprite().shapes())
                .singleElement()
                .matches(shape -> shape.physics().group() == -2);
    }

    private void makeDynamic() {
        click("#physics-body");
        click("Dynamic");
    }
}
