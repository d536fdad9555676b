package snug.format.cocos;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.Placement;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.pieces.ConvexPieces;
import snug.geometry.valid.Fault;
import snug.geometry.valid.Validity;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Faults;
import snug.project.PieceSettings;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Vertex;

/** A sprite's collider as code, for those who would rather paste it than load a prefab. */
public final class CocosCode {
    private CocosCode() {}

    /**
     * TypeScript for Cocos Creator 3: a list of points for each PolygonCollider2D, from the pivot with y up. A polygon
     * with holes comes as the pieces around them.
     *
     * @throws SnugException when a shape is invalid
     */
    public static String points(Sprite sprite) {
        Transform toNode = Placement.of(sprite, sprite.pivot(), ExportOptions.YAxis.UP, 1, false)
                .transform();
        String lists = sprite.shapes().stream()
                .flatMap(shape -> validArea(sprite, shape).stream())
                .flatMap(area -> Validity.rounded(area.map(toNode::apply).normalised(), Vertex.DECIMALS).stream())
                .flatMap(area -> area.holes().isEmpty()
                        ? Stream.of(area.outline())
                        : ConvexPieces.of(area, PieceSettings.DEFAULT.rule()).rings().stream())
                .map(ring -> ring.points().stream()
                        .map(CocosCode::vector)
                        .collect(Collectors.joining(", ", "    [", "],\n")))
                .collect(Collectors.joining());
        return "// " + new JsonPrimitive(sprite.name()) + ": the points of one PolygonCollider2D on each line,\n"
                + "// for a Sprite with Trim off and its anchor at " + vector(Placement.anchor(sprite)) + ".\n"
                + "const polygons: Vec2[][] = [\n" + lists + "];\n";
    }

    private static Optional<Polygon> validArea(Sprite sprite, Shape shape) {
        List<Fault> faults = shape.form().faults();
        if (!faults.isEmpty()) {
            throw new SnugException(Message.of("not copied, as %s", Faults.reason(faults.get(0)))
                    .about(sprite.name()));
        }
        return shape.area();
    }

    private static String vector(Point point) {
        return "new Vec2(" + Numbers.text(point.x()) + ", " + Numbers.text(point.y()) + ")";
    }
}
