package snug.ui.panel.shapes;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import snug.editor.Change;
import snug.editor.ChosenShapes;
import snug.editor.Editor;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.ExportTarget;
import snug.project.Layer;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.edit.Masses;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;
import snug.ui.canvas.Pen;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.Latest;
import snug.ui.kit.NumberField;
import snug.ui.kit.Text;
import snug.workflow.open.Games;

/** How the selected shapes behave in a game; with none selected, all shapes of the chosen sprites. */
public final class PhysicsPanel extends VBox {
    private static final Color CENTRE = Color.web("#35d07f");

    /** The names are read again each time that the section is opened. */
    private record NameQuery(List<Path> files, int visit) {}

    private final Editor editor;
    private final BodyForm body;
    private final Label scope = Controls.hint();
    private final NumberField density = number("physics.density", 100_000, Physics::withDensity);
    private final NumberField friction = number("physics.friction", 100, Physics::withFriction);
    private final NumberField restitution = number("physics.restitution", 1, Physics::withRestitution);
    private final CheckBox sensor =
            Controls.checkBox("physics.sensor", on -> change(physics -> physics.withSensor(on)));
    private final CheckBox oneWay =
            Controls.checkBox("physics.one-way", on -> change(physics -> physics.withOneWay(on)));
    private final BitsField category = new BitsField(
            "physics.category", bits -> change(physics -> physics.withCategory(bits.applyAsInt(physics.category()))));
    private final BitsField mask =
            new BitsField("physics.mask", bits -> change(physics -> physics.withMask(bits.applyAsInt(physics.mask()))));
    private final BitsField contacts = new BitsField(
            "physics.contacts",
            bits -> change(physics -> physics.withContactMask(bits.applyAsInt(contactsOf(physics)))));
    private final NumberField group = new NumberField(
            "physics.group",
            Short.MIN_VALUE,
            Short.MAX_VALUE,
            0,
            value -> change(physics -> physics.withGroup((int) value)));
    private final Label mass = Controls.hint();
    private final Latest<NameQuery, Map<Integer, String>> groupNames = new Latest<>(
            query -> Games.groupNames(query.files()),
            (query, names) -> List.of(category, mask, contacts).forEach(field -> field.name(names.orElse(Map.of()))));
    private int visits;

    public PhysicsPanel(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        body = new BodyForm(editor);
        group.setPromptText(Text.of("physics.mixed"));
        mass.setId("physics-mass");
        getChildren()
                .add(new FormGrid()
                        .wide(body)
                        .wide(scope)
                        .row("physics.density", density)
                        .row("physics.friction", friction)
                        .row("physics.restitution", restitution)
                        .row("physics.category", category)
                        .row("physics.mask", mask)
                        .row("physics.contacts", contacts)
                        .row("physics.group", group)
                        .wide(new HBox(16, sensor, oneWay))
                        .wide(mass));
        canvas.addOverlay((g, sprite, view) -> markCentre(new Pen(g, view), view));
        visibleProperty().addListener((source, before, now) -> {
            visits++;
            refresh();
            canvas.repaint();
        });
        editor.on(this::refresh, Change.PROJECT, Change.CHOICE, Change.SELECTION, Change.ACTIVITY);
        refresh();
    }

    private void refresh() {
        setDisable(editor.sprite().isEmpty());
        if (editor.sprite().isEmpty() || editor.inGesture()) {
            return;
        }
        List<Sprite> sprites = editor.project().sprites(editor.chosenSprites());
        groupNames.request(new NameQuery(
                Stream.concat(
                                editor.project().targets().stream().map(ExportTarget::path),
                                editor.sprite().stream()
                                        .map(sprite -> sprite.art().source().image()))
                        .toList(),
                visits));
        List<Shape> selected = selected();
        List<Shape> meant = new ChosenShapes(editor).shapes();
        List<Physics> all = sprites.stream().flatMap(this::physicsOf).toList();
        body.display(sprites.stream().map(Sprite::body).toList());
        scope.setText(
                selected.isEmpty()
                        ? Text.count("physics.for-sprites", sprites.size())
                        : Text.count("physics.for-shapes", meant.size()));
        show(selected.isEmpty() ? all : meant.stream().map(Shape::physics).toList(), all);
        showMass();
    }

    /** Which fields show goes by all the shapes, so that selecting one moves nothing. */
    private void show(List<Physics> meant, List<Physics> all) {
        density.display(Values.common(meant, Physics::density));
        friction.display(Values.common(meant, Physics::friction));
        restitution.display(Values.common(meant, Physics::restitution));
        category.display(Values.common(meant, Physics::category));
        mask.display(Values.common(meant, Physics::mask));
        contacts.display(Values.common(meant, PhysicsPanel::contactsOf));
        contacts.setVisible(all.stream().anyMatch(physics -> physics.contactMask() != null));
        Values.showIfSet(group, all, Physics::group, Physics.DEFAULT);
        group.display(Values.common(meant, Physics::group));
        Values.show(sensor, Values.common(meant, Physics::sensor));
        Values.show(oneWay, Values.common(meant, Physics::oneWay));
    }

    private static int contactsOf(Physics physics) {
        return Objects.requireNonNullElse(physics.contactMask(), physics.mask());
    }

    private Mass weigh() {
        List<Shape> selected = selected();
        return Masses.of(
                selected.isEmpty()
                        ? editor.sprite()
                                .map(sprite -> sprite.collider().shapes())
                                .orElse(List.of())
                        : selected);
    }

    private void markCentre(Pen pen, Transform view) {
        if (!isVisible() || editor.meshView()) {
            return;
        }
        Mass total = weigh();
        if (total.area() > 0) {
            Point at = view.apply(total.centre());
            pen.begin().circle(at, 6).cross(at, 6).stroke(Pen.SHADE, 3.5).stroke(CENTRE, 1.5);
        }
    }

    private void showMass() {
        Mass total = weigh();
        Point centre = total.centre().rounded(1);
        mass.setText(
                total.area() == 0
                        ? " \n "
                        : Text.of(
                                "physics.mass",
                                Numbers.text(Numbers.rounded(total.area(), 1)),
                                Numbers.text(centre.x()),
                                Numbers.text(centre.y())));
    }

    private Layer layerOf(Sprite sprite) {
        return editor.layer()
                .filter(layer -> layer.role().collides())
                .map(layer -> sprite.editable(layer.id()))
                .orElse(sprite.collider());
    }

    private Stream<Physics> physicsOf(Sprite sprite) {
        Layer layer = layerOf(sprite);
        return layer.shapes().isEmpty()
                ? Stream.of(layer.physics())
                : layer.shapes().stream().map(Shape::physics);
    }

    /** A mesh's shapes have no physics. */
    private List<Shape> selected() {
        Set<Integer> ids = Selections.ids(editor.selection());
        return editor.layer().filter(layer -> layer.role().collides()).stream()
                .flatMap(layer -> layer.shapes().stream())
                .filter(shape -> ids.contains(shape.id()))
                .toList();
    }

    private void change(UnaryOperator<Physics> change) {
        Message label = Message.of("change the physics");
        if (selected().isEmpty()) {
            editor.editChosenSprites(
                    label, sprite -> sprite.withLayer(ShapeEdits.withPhysics(layerOf(sprite), change)));
        } else {
            new ChosenShapes(editor).describe(label, shape -> shape.withPhysics(change.apply(shape.physics())));
        }
    }

    private NumberField number(String key, double most, BiFunction<Physics, Double, Physics> with) {
        NumberField field = new NumberField(key, 0, most, 3, value -> change(physics -> with.apply(physics, value)));
        field.setPromptText(Text.of("physics.mixed"));
        return field;
    }
}
