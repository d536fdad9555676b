package snug.ui.panel.shapes;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snug.editor.Editor;
import snug.io.Message;
import snug.project.Body;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.EntryField;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Text;

/** How the chosen sprites move as a whole. What only the physics acts on shows while one of them is dynamic. */
final class BodyForm extends VBox {
    private final Editor editor;
    private final ChoiceField<Body.Type> type =
            ChoiceField.of("physics.body", Body.Type.class, chosen -> change(body -> body.withType(chosen)));
    private final EntryField label =
            new EntryField("body.label", typed -> change(body -> body.withLabel(typed.strip())));
    private final NumberField gravity = number("body.gravity", -1000, 1000, Body::withGravityScale);
    private final NumberField drag = number("body.drag", 0, 1000, Body::withLinearDamping);
    private final NumberField spinDrag = number("body.spin-drag", 0, 1000, Body::withAngularDamping);
    private final NumberField airFriction = number("body.air-friction", 0, 1, Body::withAirFriction);
    private final NumberField staticFriction = number("body.static-friction", 0, 1000, Body::withStaticFriction);
    private final NumberField speedLimit =
            number("body.speed-limit", 0, Body.STATIC.speedLimit(), Body::withSpeedLimit);
    private final NumberField spinLimit = number("body.spin-limit", 0, Body.STATIC.spinLimit(), Body::withSpinLimit);
    private final CheckBox upright =
            Controls.checkBox("body.upright", on -> change(body -> body.withFixedRotation(on)));
    private final CheckBox bullet = Controls.checkBox("body.bullet", on -> change(body -> body.withBullet(on)));
    private final FormGrid motion = new FormGrid()
            .row("body.gravity", gravity)
            .row("body.drag", drag)
            .row("body.spin-drag", spinDrag)
            .row("body.air-friction", airFriction)
            .row("body.speed-limit", speedLimit)
            .row("body.spin-limit", spinLimit)
            .wide(new HBox(16, upright, bullet));

    BodyForm(Editor editor) {
        this.editor = editor;
        getChildren()
                .add(new FormGrid()
                        .row("physics.body", type)
                        .row("body.label", label)
                        .row("body.static-friction", staticFriction)
                        .wide(motion));
    }

    void display(List<Body> bodies) {
        type.display(Values.common(bodies, Body::type));
        String shared = Values.common(bodies, Body::label);
        label.display(shared == null ? "" : shared);
        label.setPromptText(Text.of(shared == null ? "physics.mixed" : "body.label.none"));
        gravity.display(Values.common(bodies, Body::gravityScale));
        drag.display(Values.common(bodies, Body::linearDamping));
        spinDrag.display(Values.common(bodies, Body::angularDamping));
        airFriction.display(Values.common(bodies, Body::airFriction));
        Values.showIfSet(staticFriction, bodies, Body::staticFriction, Body.STATIC);
        Values.showIfSet(speedLimit, bodies, Body::speedLimit, Body.STATIC);
        Values.showIfSet(spinLimit, bodies, Body::spinLimit, Body.STATIC);
        Values.show(upright, Values.common(bodies, Body::fixedRotation));
        Values.show(bullet, Values.common(bodies, Body::bullet));
        Controls.show(motion, bodies.stream().anyMatch(body -> body.type() == Body.Type.DYNAMIC));
    }

    private void change(UnaryOperator<Body> change) {
        editor.editChosenSprites(Message.of("change the body"), sprite -> sprite.withBody(change.apply(sprite.body())));
    }

    private NumberField number(String key, double least, double most, BiFunction<Body, Double, Body> with) {
        NumberField field = new NumberField(key, least, most, 4, value -> change(body -> with.apply(body, value)));
        field.setPromptText(Text.of("physics.mixed"));
        return field;
    }
}
