package snug.ui.panel.shapes;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.ChosenShapes;
import snug.editor.Editor;
import snug.editor.tool.Toolbox;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.edit.Primitives;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.EntryField;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Text;

/** The shapes of the edited layer, with the name, tag, place and size of what is selected. */
public final class ShapesPanel extends VBox {
    private static final double FAR = 100_000;

    private final Editor editor;
    private final Toolbox toolbox;
    private final ShapeList list;
    private final EntryField name;
    private final EntryField tag;
    private final NumberField x = number("shapes.x", -FAR, value -> moveTo(at -> new Point(value, at.y())));
    private final NumberField y = number("shapes.y", -FAR, value -> moveTo(at -> new Point(at.x(), value)));
    private final NumberField width = number("shapes.width", 0.1, value -> resize(true, value));
    private final NumberField height = number("shapes.height", 0.1, value -> resize(false, value));
    private final NumberField radius = number("shapes.radius", 0.1, this::setRadius);
    private final ChoiceField<Role> role = new ChoiceField<>(
            "shapes.role",
            Arrays.stream(Role.values()).filter(Role::collides).toList(),
            choice -> Text.choice("shapes.role", choice),
            this::chooseRole);
    private final ChosenShapes chosen;

    public ShapesPanel(Editor editor, Toolbox toolbox) {
        this.editor = editor;
        this.toolbox = toolbox;
        chosen = new ChosenShapes(editor);
        list = new ShapeList(editor);
        name = new EntryField(
                "shapes.name",
                text -> chosen.describe(Message.of("name a shape"), shape -> shape.withName(text.strip())));
        tag = new EntryField(
                "shapes.tag", text -> chosen.describe(Message.of("tag a shape"), shape -> shape.withTag(text.strip())));

        getChildren()
                .add(new FormGrid()
                        .wide(role)
                        .wide(list)
                        .row("shapes.name", name)
                        .row("shapes.tag", tag)
                        .row("shapes.position", x, y)
                        .row("shapes.size", width, height)
                        .row("shapes.radius", radius));
        editor.on(this::refresh, Change.SHOWN, Change.SELECTION, Change.ACTIVITY);
        refresh();
    }

    /** Fields that have nothing to show stay in their places, so that nothing moves from under the pointer. */
    private void refresh() {
        Bounds bounds = bounds().orElse(null);
        Controls.show(role, !editor.meshView());
        role.display(editor.meshView() ? null : editor.role());
        list.show(editor.layer().map(Layer::shapes).orElse(List.of()), Selections.ids(editor.selection()));
        if (!editor.inGesture()) {
            List<Shape> meant = chosen.shapes();
            name.setDisable(editor.selection().isEmpty());
            tag.setDisable(meant.isEmpty());
            show(
                    name,
                    name.isDisable() ? "" : Values.common(meant, Shape::name),
                    name.isDisable() ? Text.of("shapes.name.prompt") : "");
            show(tag, meant.isEmpty() ? "" : Values.common(meant, Shape::tag), Text.of("shapes.tag.prompt"));
        }
        Bounds sized = bounds == null || bounds.width() + bounds.height() == 0 ? null : bounds;
        show(x, bounds == null ? null : bounds.centre().x());
        show(y, bounds == null ? null : bounds.centre().y());
        show(width, sized == null ? null : sized.width());
        show(height, sized == null ? null : sized.height());
        List<Double> radii = editor.layer().stream()
                .flatMap(layer -> layer.shapes().stream())
                .filter(shape -> Selections.isEditable(shape)
                        && Selections.ids(editor.selection()).contains(shape.id()))
                .map(shape -> Primitives.radius(shape.form()))
                .filter(Objects::nonNull)
                .toList();
        radius.setVisible(!radii.isEmpty());
        radius.display(Values.<Double, Double>common(radii, each -> each));
    }

    private static void show(EntryField field, @Nullable String common, String prompt) {
        field.display(common == null ? "" : common);
        field.setPromptText(common == null ? Text.of("physics.mixed") : prompt);
    }

    private static void show(NumberField field, @Nullable Double value) {
        field.display(value);
        field.setDisable(value == null);
    }

    /** Takes that layer in hand, and brings the selected shapes along. */
    private void chooseRole(Role wanted) {

        List<Shape> before = editor.sprite().orElseThrow().layer(wanted).shapes();
        chosen.giveRole(wanted);
        Layer to = editor.sprite().orElseThrow().layer(wanted);
        editor.take(
                to.id(),
                Selections.ofShapes(to.shapes().stream()
                        .filter(shape -> !before.contains(shape))
                        .toList()));
    }

    private Optional<Bounds> bounds() {
        return editor.layer().flatMap(layer -> Selections.bounds(layer, editor.selection()));
    }

    private void moveTo(UnaryOperator<Point> place) {
        bounds().map(Bounds::centre)
                .map(centre -> Transform.translation(place.apply(centre).minus(centre)))
                .ifPresent(shift ->
                        move(Message.of("move"), layer -> ShapeEdits.transformed(layer, editor.selection(), shift)));
    }

    private void resize(boolean across, double size) {
        move(Message.of("scale"), layer -> ShapeEdits.resized(layer, editor.selection(), across, size));
    }

    private void setRadius(double length) {
        move(Message.of("change the radius"), layer -> ShapeEdits.withRadius(layer, editor.selection(), length));
    }

    private void move(Message label, UnaryOperator<Layer> move) {
        editor.editLayer(label, toolbox.mirrored(move));
    }

    private static NumberField number(String key, double least, DoubleConsumer onEntry) {
        return new NumberField(key, least, FAR, Vertex.DECIMALS, onEntry);
    }
}
