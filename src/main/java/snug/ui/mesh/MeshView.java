package snug.ui.mesh;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import snug.derive.HitTest;
import snug.derive.SpriteArt;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.geometry.mesh.Triangles;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Subject;
import snug.trace.outline.Mask;
import snug.ui.canvas.Pen;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Controls;
import snug.ui.kit.Latest;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;

/** Clips the canvas's art to the mesh and draws its triangles. This node is the view's settings and figures. */
public final class MeshView extends VBox {
    /** What the mesh cuts off stays just visible, so that it can be found. */
    private static final double CUT_OFF_OPACITY = 0.12;

    private record Reading(String sprite, List<Polygon> areas, List<Ring> triangles, int vertices, double saved) {}

    private final Editor editor;
    private final SpriteCanvas canvas;
    private final SpriteArt art;
    private final CheckBox follow;
    private final Label saved = new Label();
    private final Label counts = Controls.hint();
    private final Label cutOff = Controls.hint();
    private final Latest<Sprite, Reading> meshing = new Latest<>(this::read, (sprite, found) -> show(found));
    private final Latest<Sprite, Integer> checking = new Latest<>(
            this::pixelsCutOff,
            (sprite, pixels) -> cutOff.setText(
                    pixels.map(count -> count == 0 ? Text.of("mesh.cut.none") : Text.count("mesh.cut", count))
                            .orElse("")));
    private @Nullable Reading reading;

    public MeshView(Editor editor, SpriteCanvas canvas) {
        this.editor = editor;
        this.canvas = canvas;
        art = new SpriteArt(editor.library());
        follow = Controls.checkBox(
                "mesh.follow",
                on -> editor.editChosenSprites(
                        Message.of("follow the collider"),
                        sprite -> sprite.withLayer(
                                sprite.mesh().withSubject(on ? Subject.SOLID_SHAPES : Subject.PICTURE))));
        saved.setId("mesh-saved");
        saved.getStyleClass().add("dialog-heading");
        counts.setId("mesh-counts");
        cutOff.setId("mesh-cut");
        setPadding(new Insets(12, 12, 4, 12));
        getStyleClass().add("form");
        getChildren().addAll(saved, counts, cutOff, follow);
        canvas.addOverlay(this::paintTriangles);
        editor.on(this::refresh, Change.SHOWN);
    }

    public void setShown(boolean shown) {
        canvas.setArtView(shown ? this::paintClipped : null);
        editor.showMesh(shown);
    }

    private void refresh() {
        editor.sprite().filter(sprite -> editor.meshView()).ifPresent(sprite -> {
            follow.setSelected(sprite.mesh().subject().equals(Subject.SOLID_SHAPES));
            meshing.request(sprite);
            checking.request(sprite);
        });
    }

    private Reading read(Sprite sprite) {
        List<Polygon> areas = art.meshAreas(sprite);
        Triangles triangles = Triangles.of(areas);
        return new Reading(
                sprite.name(),
                areas,
                triangles.rings(),
                triangles.positions().size(),
                SpriteArt.areaSaved(sprite.art(), areas));
    }

    private int pixelsCutOff(Sprite sprite) {
        Mask visible = editor.library().mask(sprite.art().source(), Layer.of(Role.MESH));
        List<Shape> shapes = art.meshAreas(sprite).stream()
                .map(area -> Shape.drawn(0, Form.PolygonForm.drawn(area)))
                .toList();
        return new HitTest(shapes, visible, Transform.IDENTITY)
                .disagreement()
                .misses()
                .cardinality();
    }

    private void show(Optional<Reading> found) {
        reading = found.orElse(null);
        saved.setText(found.map(mesh -> Text.of("mesh.saved", Math.round(100 * mesh.saved())))
                .orElse(""));
        counts.setText(
                found.map(mesh -> Text.count("mesh.triangles", mesh.triangles().size()) + " · "
                                + Text.count("mesh.vertices", mesh.vertices()))
                        .orElse(""));
        canvas.repaint();
    }

    /** A veil over all that lies outside the mesh costs far less than a clip, which JavaFX draws through a spare texture. */
    private void paintClipped(GraphicsContext g, Sprite sprite, Transform toScreen) {
        canvas.artPainter().paint(g, sprite.art().source(), toScreen);
        if (reading != null && reading.sprite().equals(sprite.name())) {
            Pen pen = new Pen(g, toScreen).begin().ring(sprite.art().bounds().ring());
            reading.areas().forEach(area -> area.rings().forEach(pen::ring));
            pen.fill(Color.web(Theme.current().get() == Theme.DARK ? "#14181f" : "#dfe3e8", 1 - CUT_OFF_OPACITY));
        }
    }

    private void paintTriangles(GraphicsContext g, Sprite sprite, Transform toScreen) {
        if (editor.meshView() && reading != null && reading.sprite().equals(sprite.name())) {
            Pen pen = new Pen(g, toScreen).begin();
            reading.triangles().forEach(triangle -> pen.path(triangle.points(), true));
            pen.stroke(Color.gray(0, 0.3), 2).stroke(Color.gray(1, 0.85), 0.8);
        }
    }
}
