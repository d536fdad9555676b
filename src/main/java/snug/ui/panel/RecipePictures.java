package snug.ui.panel;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import snug.derive.Tracer;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Polygon;
import snug.io.Message;
import snug.io.Words;
import snug.project.Art;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Sprite;
import snug.project.edit.Recipes;
import snug.trace.ShapeKind;
import snug.ui.canvas.Pen;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Latest;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** A picture for each recipe, of what it would make of the sprite on the canvas. A click gives it to every chosen sprite. */
final class RecipePictures extends VBox {
    private static final int COLUMNS = 5;
    private static final double SIDE = 42;
    private static final double MARGIN = 3;

    /** Ten fits would slow down the next move of a slider or a key, so they wait for a rest. */
    private static final double REST_MILLIS = 150;

    /** Drawn shapes come last, as they have a picture only where there are some. */
    private static final List<ShapeKind> KINDS = Stream.of(ShapeKind.values())
            .sorted(Comparator.comparing(kind -> kind == ShapeKind.NONE))
            .toList();

    /** {@code turn} tells a new request from one for the same that was given up. */
    private record Asked(int turn, Project project, Sprite sprite, Layer layer) {}

    private final Editor editor;
    private final Thumbnails thumbnails;
    private final Label heading = new Label();
    private final Map<ShapeKind, Picture> pictures = new EnumMap<>(ShapeKind.class);
    private final Latest<Asked, Map<ShapeKind, List<Polygon>>> previews;
    private final PauseTransition pause = new PauseTransition(Duration.millis(REST_MILLIS));
    private int turn;
    private volatile @Nullable Asked wanted;
    private Map<ShapeKind, List<Polygon>> made = Map.of();
    private @Nullable Id madeFor;

    RecipePictures(Shell shell, Thumbnails thumbnails) {
        this.editor = shell.editor();
        this.thumbnails = thumbnails;
        previews = new Latest<>(this::preview, (asked, found) -> {
            if (asked.equals(wanted)) {
                made = found.orElse(Map.of());
                madeFor = asked.sprite().id();
                paint();
            }
        });
        GridPane row = new GridPane();
        for (int i = 0; i < COLUMNS; i++) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            row.getColumnConstraints().add(column);
        }
        row.getStyleClass().add("recipe-pictures");
        for (ShapeKind kind : KINDS) {
            Picture picture = new Picture(kind);
            row.add(picture.button, pictures.size() % COLUMNS, pictures.size() / COLUMNS);
            pictures.put(kind, picture);
        }
        heading.setId("recipe-name");
        getChildren().addAll(heading, row);
        getStyleClass().add("slider-field");
        thumbnails.addListener(this::paint);
        shell.show(this::refresh, Change.SHOWN, Change.ACTIVITY, Change.VIEW);
    }

    private void refresh() {
        Layer layer = editor.layer().orElseGet(() -> Layer.of(Role.SOLID));
        ShapeKind chosen = layer.recipe().kind();
        // Hit and hurt boxes are drawn frame by frame, and a mesh is an outline unless it was replaced.
        Controls.show(this, !layer.role().isTimed() && (layer.role() != Role.MESH || chosen != ShapeKind.OUTLINE));
        heading.setText(Text.of("recipe.heading", Text.choice("recipe", chosen)));
        pictures.values().forEach(picture -> picture.show(layer));
        Sprite sprite = editor.sprite().orElse(null);
        if (sprite == null || !isVisible() || !editor.isSettled()) {
            wanted = null;
        } else if (!new Asked(turn, editor.project(), sprite, layer).equals(wanted)) {
            Asked asked = new Asked(++turn, editor.project(), sprite, layer);
            wanted = asked;
            pause.setOnFinished(event -> previews.request(asked));
            pause.playFromStart();
        }
        paint();
    }

    /** Off the UI thread. It gives up once it is not wanted, which leaves the cores to the sliders. */
    private Map<ShapeKind, List<Polygon>> preview(Asked asked) {
        Tracer tracer = new Tracer(editor.library());
        Map<ShapeKind, List<Polygon>> areas = new EnumMap<>(ShapeKind.class);
        for (ShapeKind kind : KINDS) {
            if (asked.equals(wanted)) {
                Layer layer = Recipes.chosen(asked.layer(), kind);
                Layer result = layer.equals(asked.layer())
                        ? layer
                        : tracer.traced(asked.project(), asked.sprite(), layer).layer();
                areas.put(
                        kind,
                        result.shapes().stream()
                                .flatMap(shape -> shape.area().stream())
                                .toList());
            }
        }
        return areas;
    }

    private void paint() {
        editor.sprite()
                .ifPresent(sprite -> pictures.forEach((kind, picture) -> picture.paint(
                        sprite.art(),
                        thumbnails.of(sprite.art()),
                        sprite.id().equals(madeFor) ? made.getOrDefault(kind, List.of()) : List.of())));
    }

    private final class Picture {
        private final ShapeKind kind;
        private final Action action;
        private final ButtonBase button;
        private final Canvas canvas = new Canvas(SIDE, SIDE);
        private final String tip;
        private List<Object> painted = List.of();

        Picture(ShapeKind kind) {
            this.kind = kind;
            action = new Action(
                            "recipe." + Words.of(kind),
                            () -> editor.retraceChosen(
                                    Message.of("choose a shape"), layer -> Recipes.chosen(layer, kind)))
                    .selectedWhen(() -> editor.layer()
                            .filter(layer -> layer.recipe().kind() == kind)
                            .isPresent());
            button = action.button();
            button.setGraphic(canvas);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            tip = button.getTooltip().getText();
        }

        void show(Layer layer) {
            boolean waiting = layer.setAside(kind).isPresent();
            action.refresh();
            Controls.show(button, kind != ShapeKind.NONE || waiting || !layer.tracing());
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("edited"), waiting);
            button.getTooltip().setText(waiting ? tip + "\n" + Text.of("recipe.edited") : tip);
        }

        void paint(Art art, @Nullable Image image, List<Polygon> areas) {
            List<Object> content = List.of(art, Optional.ofNullable(image), areas, Pen.colourOf(Role.SOLID));
            if (content.equals(painted)) {
                return;
            }
            painted = content;
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, SIDE, SIDE);
            Pen pen = new Pen(
                            graphics,
                            Thumbnails.paint(graphics, image, art, new Bounds(0, 0, SIDE, SIDE).grown(-MARGIN)))
                    .begin();
            Polygon.ringsOf(areas).forEach(ring -> pen.path(ring.points(), true));
            pen.stroke(Pen.SHADE, 2.25).stroke(Pen.colourOf(Role.SOLID), 1.25);
        }
    }
}
