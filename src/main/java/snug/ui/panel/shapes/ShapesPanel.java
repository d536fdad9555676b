package snug.ui.panel.shapes;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import snug.editor.Change;
import snug.editor.Editor;
import snug.editor.tool.Toolbox;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;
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
    private final Label hint = Controls.hint();

    public ShapesPanel(Editor editor, Toolbox toolbox) {
        this.editor = editor;
        this.toolbox = toolbox;
        list = new ShapeList(editor);
        name = new EntryField(
                "shapes.name", text -> describe(Message.of("name a shape"), shape -> shape.withName(text.strip())));
        tag = new EntryField(
                "shapes.tag", text -> describe(Message.of("tag a shape"), shape -> shape.withTag(text.strip())));
        tag.setPromptText(Text.of("shapes.tag.prompt"));
        getChildren()
                .add(new FormGrid()
                        .row("shapes.role", role)
                        .wide(list)
                        .row("shapes.name", name)
                        .row("shapes.tag", tag)
                        .row("shapes.position", x, y)
                        .row("shapes.size", width, height)
                        .row("shapes.radius", radius)
                        .wide(hint));
        editor.on(this::refresh, Change.SHOWN, Change.SELECTION);
        refresh();
    }

    private void refresh() {
        List<Shape> shapes = editor.layer().map(Layer::shapes).orElse(List.of());
        Set<Integer> ids = Selections.ids(editor.selection());
        List<Shape> selected =
                shapes.stream().filter(shape -> ids.contains(shape.id())).toList();
        Bounds bounds = bounds().orElse(null);
        role.setVisible(!editor.meshView());
        role.display(editor.meshView() ? null : editor.role());
        list.show(shapes, ids);
        name.setVisible(!selected.isEmpty());
        tag.setVisible(!selected.isEmpty());
        name.display(Objects.requireNonNullElse(Values.common(selected, Shape::name), ""));
        tag.display(Objects.requireNonNullElse(Values.common(selected, Shape::tag), ""));
        x.setVisible(bounds != null);
        width.setVisible(bounds != null && bounds.width() + bounds.height() > 0);
        if (bounds != null) {
            x.display(bounds.centre().x());
            y.display(bounds.centre().y());
            width.display(bounds.width());
            height.display(bounds.height());
        }
        List<Shape> round = selected.stream()
                .filter(shape -> Selections.isEditable(shape) && Primitives.radius(shape.form()) != null)
                .toList();
        radius.setVisible(!round.isEmpty());
        Double common = Values.common(round, shape -> Objects.requireNonNull(Primitives.radius(shape.form())));
        radius.display(common);
        hint.setText(selected.isEmpty() && !shapes.isEmpty() ? Text.of("shapes.hint") : "");
    }

    /** Takes that layer in hand, and brings the selected shapes along. */
    private void chooseRole(Role chosen) {
        Layer from = editor.layer().orElseThrow();
        Set<Integer> ids = editor.selection().wholeShapes(from);
        List<Shape> before = editor.sprite().orElseThrow().layer(chosen).shapes();
        if (!ids.isEmpty()) {
            Sprite moved = ShapeEdits.withRole(editor.sprite().orElseThrow(), from, ids, chosen);
            editor.edit(Message.of("change what a shape is for"), project -> project.withSprite(moved));
        }
        Layer to = editor.sprite().orElseThrow().layer(chosen);
        editor.take(
                to.id(),
                Selections.ofShapes(to.shapes().stream()
                        .filter(shape -> !before.contains(shape))
                        .toList()));
    }

    private Optional<Bounds> bounds() {
        return editor.layer().flatMap(layer -> Selections.bounds(layer, editor.selection()));
    }

    private void describe(Message label, UnaryOperator<Shape> change) {
        editor.editLayer(label, layer -> ShapeEdits.described(layer, Selections.ids(editor.selection()), change));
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
