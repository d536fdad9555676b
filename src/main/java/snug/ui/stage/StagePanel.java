package snug.ui.stage;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import snug.geometry.Point;
import snug.io.Limits;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Stage;
import snug.stage.Ground;
import snug.stage.Moment;
import snug.stage.Overlap;
import snug.stage.Placing;
import snug.stage.Playback;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Text;

/** The stage's settings, and what it has found. */
final class StagePanel extends ScrollPane {
    private static final List<Double> SLOPES = List.of(0.5, 0.57735, 1.0);

    private final StageState state;
    private final List<Runnable> refreshers = new ArrayList<>();

    StagePanel(StageState state, StageActions actions) {
        this.state = state;
        setContent(new VBox(
                section("stage.section.sprite", sprite(actions)),
                section("stage.section.physics", physics(actions)),
                section("stage.section.overlap", overlap()),
                section("stage.section.depth", depth())));
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);

        getStyleClass().add("side-panel");
        state.addListener(() -> {
            if (state.isShown()) {
                refreshers.forEach(Runnable::run);
            }
        });
    }

    private Node sprite(StageActions actions) {
        double far = Limits.COORDINATE;
        double most = Placing.MOST_SCALE;
        return new FormGrid()
                .wide(new FlowPane(
                        0,
                        4,
                        actions.add.button(),
                        actions.duplicate.iconButton(),
                        actions.flip.iconButton(),
                        actions.remove.iconButton()))
                .row(
                        "stage.position",
                        number(
                                "stage.x",
                                far,
                                prop -> prop.position().x(),
                                (prop, x) ->
                                        prop.at(new Point(x, prop.position().y()))),
                        number(
                                "stage.y",
                                far,
                                prop -> prop.position().y(),
                                (prop, y) -> prop.at(new Point(prop.position().x(), y))))
                .row(
                        "stage.scale",
                        number(
                                "stage.scale-x",
                                most,
                                prop -> prop.pose().scaleX(),
                                (prop, x) -> prop.posed(prop.pose().withScaleX(Placing.limited(x)))),
                        number(
                                "stage.scale-y",
                                most,
                                prop -> prop.pose().scaleY(),
                                (prop, y) -> prop.posed(prop.pose().withScaleY(Placing.limited(y)))))
                .row(
                        "stage.rotation",
                        number(
                                "stage.rotation",
                                360,
                                prop -> prop.pose().degrees(),
                                (prop, degrees) -> prop.posed(prop.pose().withDegrees(degrees))));
    }

    private Node physics(StageActions actions) {
        NumberField size = new NumberField("stage.ball", 2, 512, 1, state.ballSize::set);
        refreshers.add(() -> size.display(state.ballSize.get()));
        return new FormGrid()
                .wide(new FlowPane(
                        4,
                        4,
                        actions.play.button(),
                        actions.reset.button(),
                        actions.pour.button(),
                        actions.pouring.iconButton()))
                .row("stage.ball", size)
                .wide(new HBox(14, check("stage.colliders", state.colliders), check("stage.contacts", state.contacts)))
                .wide(hint("stage-balls", this::physicsReport));
    }

    private Node overlap() {
        ChoiceField<StageState.Occlusion> occlusion =
                ChoiceField.of("stage.occlusion", StageState.Occlusion.class, state.occlusion::set);
        refreshers.add(() -> occlusion.display(state.occlusion.get()));
        return new FormGrid()
                .wide(check("stage.overlaps", state.overlaps))
                .wide(hint("stage-verdicts", this::overlapReport))
                .row("stage.occlusion", occlusion);
    }

    private Node depth() {
        ChoiceField<Stage.Depth> order = ChoiceField.of("stage.depth", Stage.Depth.class, state::setDepth);
        ChoiceField<Double> grid = new ChoiceField<>(
                "stage.grid",
                SLOPES,
                slope -> SLOPES.contains(slope) ? Text.of("stage.grid." + SLOPES.indexOf(slope)) : Numbers.text(slope),
                slope -> state.editor.edit(Message.of("change the grid"), new Ground(slope)::withFootprints));
        CheckBox footprints = check("stage.footprints", state.footprints);
        refreshers.add(() -> {
            order.display(state.stage().depth());
            grid.display(state.ground().slope());
            grid.setVisible(state.isIsometric());
            Controls.show(footprints, state.isIsometric());
        });
        return new FormGrid()
                .row("stage.depth", order)
                .row("stage.grid", grid)
                .wide(footprints)
                .wide(hint(
                        "stage-clashes",
                        () -> state.order().clashing().isEmpty()
                                ? ""
                                : Text.of(
                                        "stage.clashes",
                                        state.order().clashing().size())));
    }

    private String physicsReport() {
        Playback.Shown shown = state.clock.shown();
        List<Moment.Ball> balls = shown.moment().balls();
        String count = balls.isEmpty()
                ? Text.of("stage.balls.none")
                : Text.of(
                        "stage.balls",
                        balls.size(),
                        balls.stream().filter(Moment.Ball::resting).count());
        return Stream.concat(Stream.of(count), shown.fixtures().notes().stream().map(Text::sentence))
                .collect(Collectors.joining("\n"));
    }

    private String overlapReport() {
        Map<Overlap.Verdict, Long> counts = state.meetings().stream()
                .collect(Collectors.groupingBy(meeting -> meeting.overlap().verdict(), Collectors.counting()));
        return !state.overlaps.get()
                ? ""
                : Text.of(
                        "stage.verdicts",
                        counts.getOrDefault(Overlap.Verdict.AGREE, 0L),
                        counts.getOrDefault(Overlap.Verdict.FALSE_HIT, 0L),
                        counts.getOrDefault(Overlap.Verdict.MISS, 0L));
    }

    private NumberField number(
            String key,
            double most,
            Function<Stage.Prop, Double> value,
            BiFunction<Stage.Prop, Double, Stage.Prop> change) {
        NumberField field = new NumberField(
                key,
                -most,
                most,
                2,
                entered -> state.editSelected(Message.of("place on the stage"), prop -> change.apply(prop, entered)));
        refreshers.add(() -> {
            Optional<Stage.Prop> prop =
                    state.selected().flatMap(actor -> state.stage().prop(actor.id()));
            field.setDisable(prop.isEmpty());
            field.display(prop.map(value).orElse(null));
        });
        return field;
    }

    private CheckBox check(String key, BooleanProperty option) {
        CheckBox box = Controls.checkBox(key, option::set);
        refreshers.add(() -> box.setSelected(option.get()));
        return box;
    }

    private Label hint(String id, Supplier<String> text) {
        Label hint = Controls.hint();
        hint.setId(id);
        refreshers.add(() -> hint.setText(text.get()));
        return hint;
    }

    private static TitledPane section(String key, Node content) {
        TitledPane section = new TitledPane(Text.of(key), content);
        section.setAnimated(false);
        section.getStyleClass().add(Styles.DENSE);
        return section;
    }
}
