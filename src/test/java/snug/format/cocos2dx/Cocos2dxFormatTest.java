package snug.format.cocos2dx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import snug.format.Exports;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.XmlFiles;
import snug.project.Body;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;

class Cocos2dxFormatTest {
    @TempDir
    Path folder;

    @Test
    void piecesCountFromTheCentreClockwiseAndThePivotIsTheAnchor() throws IOException {
        Map<String, Element> body = body(Exports.project(folder), "badge");
        List<Ring> pieces = XmlFiles.children(body.get("fixtures")).stream()
                .flatMap(fixture -> XmlFiles.children(dict(fixture).get("polygons")).stream())
                .map(piece -> new Ring(XmlFiles.children(piece).stream()
                        .map(Cocos2dxFormatTest::point)
                        .toList()))
                .toList();
        assertThat(pieces).allMatch(piece -> piece.signedArea() < 0);
        Exports.assertOnArt(
                folder.resolve("badge.png"),
                pieces.stream()
                        .map(piece -> piece.map(point -> new Point(point.x() + 50.5, 35 - point.y())))
                        .toList());
        assertThat(point(body.get("anchorpoint")).distanceTo(new Point(10 / 101.0, 45 / 70.0)))
                .isLessThan(1e-8);
    }

    @Test
    void hasEveryKeyThatTheLoaderAsksFor() {
        Project project = Exports.project(folder);
        Shape eye = Shape.drawn(1, new Form.CircleForm(new Circle(new Point(12, 6), 5)))
                .withTag("7")
                .withPhysics(new Physics(true, false, 2, 0.5, 0.25, 4, 6));
        Map<String, Element> body = body(
                project.mapSprites(sprite -> Exports.withShapes(sprite, eye).withBody(Body.DYNAMIC)), "brick");
        assertThat(body)
                .containsKeys(
                        "affected_by_gravity",
                        "allows_rotation",
                        "linear_damping",
                        "angular_damping",
                        "velocity_limit",
                        "angular_velocity_limit");
        assertThat(body.get("is_dynamic").getTagName()).isEqualTo("true");
        Map<String, Element> fixture =
                dict(XmlFiles.children(body.get("fixtures")).get(0));
        assertThat(Stream.of(
                                "density",
                                "friction",
                                "restitution",
                                "tag",
                                "group",
                                "category_mask",
                                "collision_mask",
                                "contact_test_mask",
                                "fixture_type")
                        .map(key -> fixture.get(key).getTextContent()))
                .containsExactly("2", "0.5", "0.25", "7", "0", "4", "0", "6", "CIRCLE");
        assertThat(point(dict(fixture.get("circle")).get("position"))).isEqualTo(new Point(-20, 10));
    }

    private Map<String, Element> body(Project project, String name) {
        Path file = folder.resolve("shapes.plist");
        Exports.write(project, "cocos2dx", file).clean();
        Map<String, Element> root = dict(XmlFiles.children(XmlFiles.read(file)).get(0));
        assertThat(dict(root.get("metadata")).get("format").getTextContent()).isEqualTo("1");
        return dict(dict(root.get("bodies")).get(name));
    }

    private static Map<String, Element> dict(Element dict) {
        List<Element> children = XmlFiles.children(dict);
        Map<String, Element> members = new HashMap<>();
        for (int i = 0; i < children.size(); i += 2) {
            members.put(children.get(i).getTextContent(), children.get(i + 1));
        }
        return members;
    }

    private static Point point(Element text) {
        String[] numbers = text.getTextContent().replaceAll("[{} ]", "").split(",", -1);
        return new Point(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
    }
}
