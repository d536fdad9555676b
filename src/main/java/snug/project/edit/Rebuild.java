package snug.project.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.valid.Validity;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Vertex;

/** Puts polygons in place of the shapes that they were worked out from. Edges that survive keep their flags. */
final class Rebuild {
    private final List<Shape> sources;
    private final Map<Segment, Contour> owners = new HashMap<>();
    private final Set<Segment> tracedEdges = new HashSet<>();
    private final Set<Point> pins = new HashSet<>();
    private final List<Contour> lostOutlines = new ArrayList<>();
    private final List<Contour> lostHoles = new ArrayList<>();

    private Rebuild(List<Shape> sources) {
        this.sources = sources;
        for (Shape shape : sources) {
            for (int i = 0; shape.traced() && i < shape.contours().size(); i++) {
                learn(shape.contours().get(i), i > 0);
            }
        }
    }

    /** The largest polygon takes over the first source's id. All take its name and physics. */
    static Layer of(Layer layer, List<Shape> sources, List<Polygon> results) {
        Rebuild rebuild = new Rebuild(sources);
        Shape first = sources.get(0);
        Shape model = first.withTraced(sources.stream().anyMatch(Shape::traced)).withFlagged(false);
        List<Shape> made = new ArrayList<>();
        results.stream()
                .flatMap(polygon -> Validity.rounded(polygon, Vertex.DECIMALS).stream())
                .sorted(Comparator.comparingDouble(Polygon::area).reversed())
                .forEachOrdered(polygon -> made.add(model.withForm(rebuild.form(polygon))
                        .withId(made.isEmpty() ? first.id() : layer.nextId() + made.size() - 1)));
        Set<Integer> gone = Selections.ofShapes(sources).shapes();
        List<Shape> shapes = layer.shapes().stream()
                .flatMap(shape -> shape.id() == first.id()
                        ? made.stream()
                        : Stream.of(shape).filter(other -> !gone.contains(other.id())))
                .toList();
        return Deletions.noted(
                Deletions.notedPieces(layer.withShapes(shapes), sources), rebuild.lostOutlines, rebuild.lostHoles);
    }

    private void learn(Contour given, boolean hole) {
        Contour contour = (given.ring().signedArea() < 0) == hole ? given : given.reversed();
        (hole ? lostHoles : lostOutlines).add(contour);
        for (int i = 0; i < contour.size(); i++) {
            Vertex vertex = contour.vertex(i);
            Segment edge = new Segment(vertex.at(), contour.vertex(i + 1).at());
            owners.put(edge, contour);
            if (!vertex.handMade()) {
                tracedEdges.add(edge);
            }
            if (vertex.pinned()) {
                pins.add(vertex.at());
            }
        }
    }

    private Form form(Polygon polygon) {
        List<Ring> rings = polygon.normalised().rings();
        return new Form.PolygonForm(IntStream.range(0, rings.size())
                .mapToObj(i -> contour(rings.get(i), i > 0))
                .toList());
    }

    private Contour contour(Ring ring, boolean hole) {
        Contour owner = owners.get(ring.edge(0));
        if (owner != null
                && owner.size() == ring.size()
                && IntStream.range(0, ring.size()).allMatch(i -> owner.equals(owners.get(ring.edge(i))))) {
            (hole ? lostHoles : lostOutlines).remove(owner);
            return owner;
        }
        List<Vertex> vertices = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            boolean handMade = !tracedEdges.contains(ring.edge(i));
            boolean pinned = handMade || !tracedEdges.contains(ring.edge(i - 1)) || pins.contains(ring.point(i));
            vertices.add(new Vertex(ring.point(i), pinned, handMade));
        }
        return new Contour(vertices, hole ? null : islandSeed());
    }

    /** An outline that is hand-made all round must still know its island, or the traced holes in it would be lost. */
    private @Nullable Point islandSeed() {
        return sources.stream()
                .filter(Shape::traced)
                .flatMap(shape -> Stream.ofNullable(shape.contours().get(0).seed()))
                .findFirst()
                .orElse(null);
    }
}
