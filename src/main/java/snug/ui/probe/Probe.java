package snug.ui.probe;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import snug.derive.HitTest;
import snug.derive.SpriteArt;
import snug.editor.Editor;
import snug.editor.tool.Tool;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Role;
import snug.project.Sprite;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.BitImages;
import snug.ui.kit.Latest;
import snug.ui.kit.Text;

/** Says what a click under the pointer would hit, by polygon and by pixel, and marks where the two disagree. */
public final class Probe implements Tool {
    private static final Color MISSED = Color.web("#ff2fd0", 0.85);
    private static final Color FALSE_HIT = Color.web("#19c8ff", 0.75);
    private static final Color HIT = Color.web("#5fe08a");
    private static final Color MISS = Color.web("#ff8a93");
    private static final double CARD_WIDTH = 164;
    private static final double CARD_HEIGHT = 44;

    private record Reading(Sprite sprite, HitTest test, double share, Image misses, Image falseHits) {}

    private final Editor editor;
    private final SpriteCanvas canvas;
    private final Latest<Sprite, Reading> testing;
    private @Nullable Reading reading;

    public Probe(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
        testing = new Latest<>(this::read, (sprite, result) -> {
            reading = result.orElse(null);
            canvas.repaint();
        });
        canvas.addLabel(this::paint);
    }

    public Action action() {
        Action action = new Action("probe", () -> canvas.setTool(this))
                .icon(MaterialDesignG.GESTURE_TAP)
                .shortcut("P")
                .enabledWhen(() -> editor.sprite().isPresent())
                .selectedWhen(this::inHand);
        canvas.addToolListener(action::refresh);
        return action;
    }

    @Override
    public Optional<Message> hint() {
        return current().map(found -> {
            String share = Text.of("probe.share", Numbers.text(Numbers.rounded(100 * found.share(), 1)));
            Point at = canvas.cursor().get();
            return Message.of(
                    "%s",
                    at == null
                            ? share
                            : String.join(" · ", byPolygon(found.test(), at), byPixel(found.test(), at), share));
        });
    }

    private boolean inHand() {
        return equals(canvas.tool());
    }

    private Optional<Reading> current() {
        return Optional.ofNullable(reading).filter(found -> tested().equals(Optional.of(found.sprite())));
    }

    /** In the mesh view, the polygon that shows is the one that is tested. */
    private Optional<Sprite> tested() {
        return editor.sprite()
                .map(sprite -> editor.meshView()
                        ? sprite.withLayers(List.of(sprite.shownFor(sprite.mesh())
                                .withId(Role.SOLID.layer())
                                .withRole(Role.SOLID)))
                        : sprite);
    }

    private Reading read(Sprite sprite) {
        HitTest test = new HitTest(sprite.shapes(), new SpriteArt(editor.library()).mask(sprite), Transform.IDENTITY);
        HitTest.Disagreement found = test.disagreement();
        return new Reading(
                sprite,
                test,
                found.share(),
                BitImages.of(found.misses(), found.width(), found.height(), MISSED),
                BitImages.of(found.falseHits(), found.width(), found.height(), FALSE_HIT));
    }

    private void paint(GraphicsContext g, Sprite sprite, Transform toScreen) {
        if (!inHand() || !editor.sprite().equals(Optional.of(sprite))) {
            return;
        }
        tested().ifPresent(testing::request);
        current().ifPresent(found -> {
            BitImages.paint(g, found.misses(), sprite.art().bounds(), toScreen);
            BitImages.paint(g, found.falseHits(), sprite.art().bounds(), toScreen);
            Optional.ofNullable(canvas.cursor().get()).ifPresent(at -> paintCard(g, found.test(), at, toScreen));
        });
    }

    private void paintCard(GraphicsContext g, HitTest test, Point at, Transform toScreen) {
        Point pointer = toScreen.apply(at);
        double x = Math.rint(Math.min(pointer.x() + 18, canvas.getWidth() - CARD_WIDTH));
        double y = Math.rint(Math.min(pointer.y() + 18, canvas.getHeight() - CARD_HEIGHT));
        g.setFill(Color.web("#101418", 0.92));
        g.fillRoundRect(x, y, CARD_WIDTH, CARD_HEIGHT, 8, 8);
        g.setFill(test.byPolygon(at) ? HIT : MISS);
        g.fillText(byPolygon(test, at), x + 10, y + 18, CARD_WIDTH - 20);
        g.setFill(test.byPixel(at) ? HIT : MISS);
        g.fillText(byPixel(test, at), x + 10, y + 35, CARD_WIDTH - 20);
    }

    private static String byPolygon(HitTest test, Point at) {
        String names = test.namesAt(at).stream()
                .filter(name -> !name.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
        return names.isEmpty()
                ? Text.of(test.byPolygon(at) ? "probe.polygon.hit" : "probe.polygon.miss")
                : Text.of("probe.polygon.named", names);
    }

    private static String byPixel(HitTest test, Point at) {
        return Text.of(test.byPixel(at) ? "probe.pixel.hit" : "probe.pixel.miss");
    }
}
