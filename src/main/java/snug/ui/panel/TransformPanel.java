package snug.ui.panel;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Pose;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.project.edit.PivotPlace;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** The pivot, and the scale and rotation at which the sprite is shown. */
public final class TransformPanel extends VBox {
    private static final double MOST_SCALE = 1000;

    private final Editor editor;

    public TransformPanel(Shell shell) {
        editor = shell.editor();
        double far = Limits.COORDINATE;
        ChoiceField<PivotPlace> preset =
                ChoiceField.of("pivot.preset", PivotPlace.class, chosen -> movePivot(chosen::on));
        preset.setPromptText(Text.of("pivot.custom"));
        NumberField x = new NumberField(
                "pivot.x",
                -far,
                far,
                Vertex.DECIMALS,
                value -> movePivot(sprite -> new Point(value, sprite.pivot().y())));
        NumberField y = new NumberField(
                "pivot.y",
                -far,
                far,
                Vertex.DECIMALS,
                value -> movePivot(sprite -> new Point(sprite.pivot().x(), value)));
        NumberField scaleX = new NumberField(
                "pose.scaleX",
                -MOST_SCALE,
                MOST_SCALE,
                3,
                value -> pose(pose -> value == 0 ? pose : pose.withScaleX(value)));
        NumberField scaleY = new NumberField(
                "pose.scaleY",
                -MOST_SCALE,
                MOST_SCALE,
                3,
                value -> pose(pose -> value == 0 ? pose : pose.withScaleY(value)));
        NumberField rotation =
                new NumberField("pose.rotation", -360, 360, 2, value -> pose(pose -> pose.withDegrees(value)));
        Label note = Controls.hint();
        note.setText(Text.of("pose.note"));
        getChildren()
                .add(new FormGrid()
                        .row("pivot.preset", preset)
                        .row("pivot.position", x, y)
                        .row("pose.scale", scaleX, scaleY)
                        .row("pose.rotation", rotation)
                        .wide(note));
        shell.show(
                () -> editor.sprite().ifPresent(sprite -> {
                    preset.display(PivotPlace.of(editor.project().sprites(editor.chosenSprites()))
                            .orElse(null));
                    x.display(sprite.pivot().x());
                    y.display(sprite.pivot().y());
                    scaleX.display(sprite.pose().scaleX());
                    scaleY.display(sprite.pose().scaleY());
                    rotation.display(sprite.pose().degrees());
                }),
                Change.SHOWN);
    }

    private void movePivot(Function<Sprite, Point> place) {
        editor.editChosenSprites(Message.of("move the pivot"), sprite -> sprite.withPivot(place.apply(sprite)));
    }

    private void pose(UnaryOperator<Pose> change) {
        editor.editChosenSprites(Message.of("scale or rotate"), sprite -> sprite.withPose(change.apply(sprite.pose())));
    }
}
