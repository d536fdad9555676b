package snug.ui.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.image.Frame;
import snug.image.Sheet;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.canvas.ArtPainter;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs;
import snug.ui.kit.FormGrid;
import snug.ui.kit.Latest;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** Cuts a sheet into sprites, by a grid or by its separate drawings, showing the cells as the numbers change. */
final class SliceDialog {
    private static final double PREVIEW = 460;
    private static final double MARGIN = 6;

    private enum Way {
        GRID,
        ISLANDS
    }

    private record Plan(Way way, Sheet sheet) {}

    private final Shell shell;
    private final Sprite whole;
    private final ArtLibrary library;
    private final Canvas preview = new Canvas(PREVIEW, PREVIEW);
    private final ArtPainter painter;
    private final Label summary = Controls.hint();
    private final List<NumberField> fields = new ArrayList<>();
    private final int[] numbers;
    private final Latest<Plan, List<Frame>> cells;
    private Way way = Way.GRID;
    private List<Frame> frames = List.of();

    SliceDialog(Shell shell, Sprite whole) {
        this.shell = shell;
        this.whole = whole;
        library = shell.editor().library();
        painter = new ArtPainter(library, this::paint);
        int side = guessedCell(whole.art().width(), whole.art().height());
        numbers = new int[] {side, side, 0, 0};
        cells = new Latest<>(
                plan -> plan.way() == Way.GRID
                        ? Sheets.gridFrames(whole, plan.sheet(), library)
                        : Sheets.islandFrames(whole, library),
                (plan, found) -> {
                    frames = found.orElse(List.of());
                    Optional<Message> misfit =
                            plan.way() == Way.GRID ? Sheets.misfit(whole, plan.sheet()) : Optional.empty();
                    int lost = (int) Sheets.handWorkLost(whole, frames);
                    summary.setText(Text.count("slice.count", frames.size())
                            + (lost == 0 ? "" : "\n" + Text.count("slice.lost", lost))
                            + misfit.map(note -> "\n" + Text.sentence(note)).orElse(""));
                    paint();
                });
    }

    void show() {
        ChoiceField<Way> ways = ChoiceField.of("slice.way", Way.class, chosen -> {
            way = chosen;
            refresh();
        });
        ways.display(way);
        FormGrid form = new FormGrid().row("slice.way", ways);
        List<String> keys = List.of("slice.width", "slice.height", "slice.margin", "slice.spacing");
        IntStream.range(0, keys.size()).forEach(i -> form.row(keys.get(i), field(keys.get(i), i)));
        form.wide(summary).setPrefWidth(260);
        form.setMinWidth(260);
        StackPane picture = new StackPane(preview);
        picture.getStyleClass().add("slice-preview");
        shell.dialogs()
                .ask(
                        Text.of("slice.heading", whole.name()),
                        new HBox(16, picture, form),
                        new Dialogs.Answer("answer.slice", this::slice),
                        Dialogs.cancel());
        refresh();
    }

    /** A strip's frames are usually square; a sheet's are usually 16 or 32 px. */
    private static int guessedCell(int width, int height) {
        int shorter = Math.min(width, height);
        return width != height && Math.max(width, height) % shorter == 0 && shorter <= 256
                ? shorter
                : Math.min(shorter, shorter <= 256 ? 16 : shorter <= 1024 ? 32 : 128);
    }

    private NumberField field(String key, int index) {
        int least = index < 2 ? 1 : 0;
        NumberField field = new NumberField(
                key, least, Limits.IMAGE_SIDE, 0, value -> fields.get(index).display(value));
        field.display(numbers[index]);
        field.textProperty().addListener((source, before, typed) -> {
            if (typed.matches("\\d{1,4}") && Integer.parseInt(typed) >= least) {
                numbers[index] = Integer.parseInt(typed);
                refresh();
            }
        });
        fields.add(field);
        return field;
    }

    private Plan plan() {
        return new Plan(way, new Sheet(numbers[0], numbers[1], numbers[2], numbers[3]));
    }

    private void refresh() {
        fields.forEach(field -> field.setDisable(way != Way.GRID));
        cells.request(plan());
    }

    private void paint() {
        double zoom = (PREVIEW - 2 * MARGIN)
                / Math.max(whole.art().width(), whole.art().height());
        Transform toScreen = Transform.scaling(zoom, zoom)
                .then(Transform.translation(new Point(PREVIEW / 2, PREVIEW / 2)
                        .minus(whole.art().bounds().centre().times(zoom))));
        GraphicsContext graphics = preview.getGraphicsContext2D();
        graphics.clearRect(0, 0, PREVIEW, PREVIEW);
        painter.paint(graphics, whole.art().source(), toScreen);
        graphics.setStroke(Color.DODGERBLUE);
        for (Frame frame : frames) {
            Point corner = toScreen.apply(new Point(frame.x(), frame.y()));
            graphics.strokeRect(
                    Math.floor(corner.x()) + 0.5,
                    Math.floor(corner.y()) + 0.5,
                    Math.rint(frame.width() * zoom),
                    Math.rint(frame.height() * zoom));
        }
    }

    private void slice() {
        Plan plan = plan();
        shell.tasks()
                .run(
                        "task.slicing",
                        true,
                        progress -> plan.way() == Way.GRID
                                ? Sheets.byGrid(whole, plan.sheet(), library)
                                : Sheets.byIslands(whole, library),
                        parts -> {
                            Project rest = shell.editor().project().without(Set.of(whole.id()));
                            List<Sprite> named = rest.adopted(parts);
                            if (!named.isEmpty()) {
                                shell.editor()
                                        .editAndTrace(
                                                Message.of("slice sheet"),
                                                project -> rest.withMore(named),
                                                named.stream().map(Sprite::id).toList());
                                shell.editor().choose(List.of(named.get(0).id()));
                            }
                        },
                        reason -> shell.banners().warn("slice", Text.sentence(reason)));
    }
}
