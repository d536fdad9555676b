package snug.editor.tool;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.VertexId;
import snug.project.edit.Detail;
import snug.project.edit.Selections;
import snug.trace.ShapeKind;

/** Plays an artist who edits at random, through the real tools and commands. */
final class RandomEdits {
    private static final Transform VIEW = Transform.scaling(6, 6);

    private final Editor editor;
    private final Toolbox toolbox;
    private final Random random;
    private final VertexCommands vertices;
    private final ShapeCommands shapes;
    private final ArtCommands art;

    RandomEdits(Editor editor, Random random, Executor executor) {
        this.editor = editor;
        this.random = random;
        toolbox = new Toolbox(editor);
        vertices = new VertexCommands(toolbox);
        shapes = new ShapeCommands(toolbox);
        art = new ArtCommands(toolbox, executor, executor);
    }

    /** Drags, adds or deletes one vertex, by up to {@code reach} pixels. */
    void ordinary(double reach) {
        List<VertexId> all = Selections.all(layer());
        if (all.isEmpty()) {
            return;
        }
        VertexId id = all.get(random.nextInt(all.size()));
        Point at = id.in(layer()).orElseThrow().at();
        Point middle = at.towards(
                Selections.next(layer(), id).in(layer()).orElseThrow().at(), 0.5);
        Point offset = new Point(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
        editor.select(Selection.NONE);
        switch (random.nextInt(4)) {
            case 0 -> vertices.delete(Selections.ofVertices(Set.of(id)));
            case 1 -> drag(Toolbox.Kind.SELECT, middle, middle.plus(offset));
            default -> drag(Toolbox.Kind.SELECT, at, at.plus(offset));
        }
    }

    void any() {
        toolbox.set(options -> options.withSymmetry(
                random.nextInt(3) == 0 ? oneOf(random, ToolOptions.Symmetry.values()) : ToolOptions.Symmetry.OFF));
        List<Runnable> edits = List.of(
                () -> ordinary(4),
                () -> ordinary(4),
                () -> ordinary(40),
                () -> drag(oneOf(random, Toolbox.Kind.values()), anywhere(), anywhere()),
                () -> drag(
                        Toolbox.Kind.SLICE,
                        anywhere().plus(new Point(-200, 0)),
                        anywhere().plus(new Point(200, 0))),
                this::draw,
                this::onSelection,
                this::onSelection,
                this::onSelection,
                shapes::repair);
        edits.get(random.nextInt(edits.size())).run();
    }

    static <T> T oneOf(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void onSelection() {
        editor.select(Selection.NONE);
        Point from = anywhere();
        drag(Toolbox.Kind.SELECT, from, random.nextBoolean() ? from : anywhere());
        List<Runnable> commands = List.of(
                vertices::pin,
                vertices::release,
                vertices::reset,
                vertices::add,
                () -> vertices.align(random.nextBoolean()),
                () -> vertices.nudge(new Point(1, 0), 1, VIEW),
                () -> vertices.delete(editor.selection()),
                shapes::duplicate,
                shapes::union,
                shapes::subtract,
                () -> shapes.flip(random.nextBoolean()),
                () -> shapes.makeSymmetric(random.nextBoolean()),
                () -> art.change(Detail.SIMPLIFY),
                () -> art.change(Detail.REFINE),
                () -> art.replaceWith(oneOf(
                        random,
                        Stream.of(ShapeKind.values())
                                .filter(ShapeKind::isFigure)
                                .toArray(ShapeKind[]::new))));
        if (!editor.selection().isEmpty()) {
            commands.get(random.nextInt(commands.size())).run();
        }
    }

    private void draw() {
        toolbox.set(options -> options.withDrawing(oneOf(random, ToolOptions.Drawing.values())));
        Point centre = anywhere();
        for (int i = 0; i < 4; i++) {
            Point at = centre.plus(anywhere().times(0.25));
            drag(Toolbox.Kind.DRAW, at, at);
        }
        toolbox.inHand().finish();
    }

    private void drag(Toolbox.Kind kind, Point from, Point to) {
        toolbox.take(kind);
        Tool tool = toolbox.inHand();
        tool.press(new Pointer(VIEW.apply(from), VIEW, false, false, 1));
        tool.drag(new Pointer(VIEW.apply(to), VIEW, false, false, 1));
        tool.marks(VIEW);
        tool.release(new Pointer(VIEW.apply(to), VIEW, false, false, 1));
    }

    private Point anywhere() {
        Art size = editor.sprite().orElseThrow().art();
        return new Point(random.nextDouble(size.width()), random.nextDouble(size.height()));
    }

    private Layer layer() {
        return editor.layer().orElseThrow();
    }
}
