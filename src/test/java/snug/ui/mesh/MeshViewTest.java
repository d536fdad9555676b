package snug.ui.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.project.Layer;
import snug.project.Role;
import snug.ui.WindowTest;
import snug.workflow.ProjectFiles;

class MeshViewTest extends WindowTest {
    @BeforeEach
    void showTheMeshOfASquare() {
        open(TestArt.draw(folder.resolve("square.png"), 100, 100, TestArt.rectangle(25, 25, 50, 50)));
        click("#view-mesh");
        waitUntil("the mesh is measured", () -> textOf("#mesh-saved").startsWith("75%"));
    }

    @Test
    void draggingAVertexChangesTheMeshLiveAndLeavesTheCollider() {
        Layer collider = sprite().collider();
        assertThat(textOf("#mesh-counts")).contains("2 triangles");

        moveOver(new Point(75, 75));
        press(MouseButton.PRIMARY);
        moveOver(new Point(70, 70));
        moveOver(new Point(55, 55));
        waitUntil("the saving follows the drag", () -> textOf("#mesh-saved").startsWith("85%"));
        waitUntil("the loss is counted", () -> textOf("#mesh-cut").contains("visible pixels"));
        release(MouseButton.PRIMARY);

        assertThat(sprite().collider()).isEqualTo(collider);
    }

    @Test
    void aMeshThatFollowsTheColliderEditsTheCollider() {
        Layer collider = sprite().collider();
        click("#mesh-follow");

        dragBetween(new Point(75, 75), new Point(55, 55));

        waitUntil("the mesh follows", () -> textOf("#mesh-saved").startsWith("85%"));
        assertThat(sprite().collider()).isNotEqualTo(collider);
    }

    @Test
    void undoingAMeshEditFromTheEditViewShowsTheMesh() {
        dragBetween(new Point(75, 75), new Point(55, 55));
        click("#view-edit");
        assertThat(shows("#mesh-saved")).isFalse();

        shortcut(KeyCode.Z);

        assertThat(shows("#mesh-saved")).isTrue();
    }

    @Test
    void lookingAtAMeshIsNothingToSaveButEditingItIs() {
        Path file = folder.resolve("saved.snug");
        ProjectFiles.write(project().mapSprites(sprite -> sprite.withLayer(Layer.of(Role.MESH))), file);
        restart(file);

        click("#view-mesh");
        waitUntil("the mesh is traced", () -> !sprite().mesh().isUntraced());
        assertThat(onUi(main.shell().document()::isDirty)).isFalse();

        dragBetween(new Point(75, 75), new Point(55, 55));
        assertThat(onUi(main.shell().document()::isDirty)).isTrue();
    }
}
