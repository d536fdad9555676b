package snug.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Corpus;
import snug.Projects;
import snug.art.ArtLibrary;
import snug.collider.Mesh;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Shapes;
import snug.geometry.Transform;
import snug.geometry.mesh.Triangles;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Pixels;
import snug.image.Place;
import snug.project.Art;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

class MeshTest {
    private static final Path HERO = Path.of("assets/samples/hero.png");
    private static final int NEIGHBOUR = 0xFFFF00FF;

    private final ArtLibrary library = ArtLibrary.forEditing();
    private final SpriteArt art = new SpriteArt(library);

    @TempDir
    Path folder;

    @Test
    void onTheCorpusTrianglesCoverTheirPolygonAndRedrawTheSprite() throws IOException {
        assertThat(Corpus.sprites().parallelStream().filter(file -> !redraws(loose(file))))
                .isEmpty();
    }

    @Test
    void theDefaultMeshCutsOffNoVisiblePixelOfTheSamplesAndSavesArea() {
        for (String name : List.of("hero", "key", "cup", "sword", "tree")) {
            Sprite sprite = loose(HERO.resolveSibling(name + ".png"));

            assertThat(redraws(sprite)).as(name).isTrue();
            assertThat(SpriteArt.areaSaved(sprite.art(), art.meshAreas(sprite)))
                    .as(name)
                    .isBetween(0.15, 0.85);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aTrimmedAndTurnedFrameIsRedrawnFromItsPage(int quarterTurns) throws IOException {
        Sprite packed = packed(quarterTurns);

        assertThat(draw(packed)).isEqualTo(visible(library.pixels(ArtSource.of(HERO))));
        Mesh mesh = art.mesh(packed);
        assertThat(mesh.frameUvs()).map(uv -> uv.times(256)).isEqualTo(mesh.positions());
    }

    @Test
    void aMeshThatReachesBeyondItsFrameSamplesNoNeighbour() throws IOException {
        Sprite packed = following(packed(1), Shapes.rectangle(-20, -20, 300, 300));

        assertThat(draw(packed)).isEqualTo(visible(library.pixels(ArtSource.of(HERO))));
        assertThat(SpriteArt.areaSaved(packed.art(), art.meshAreas(packed))).isZero();
    }

    @Test
    void aPolygonPackedFrameKeepsToItsOwnTriangles() {
        Frame half = Frame.of(0, 0, 256, 256).withTriangles(List.of(Ring.of(0, 0, 256, 0, 0, 256)));
        Sprite sprite = Sprite.of("half", Art.of(ArtSource.of(HERO).withPlace(new Place.Cut(half))));

        assertThat(art.mesh(following(sprite, Shapes.rectangle(0, 0, 256, 256))).positions())
                .containsExactlyInAnyOrderElementsOf(half.triangles().get(0).points());
    }

    @Test
    void shapesThatOverlapAreDrawnOnce() {
        Sprite sprite = following(loose(HERO), Shapes.rectangle(0, 0, 100, 100), Shapes.rectangle(50, 50, 100, 100));

        assertThat(area(art.mesh(sprite))).isEqualTo(17_500);
    }

    @Test
    void aShapeThatCrossesItselfIsStillDrawn() {
        Sprite sprite = following(loose(HERO), Shapes.polygon(0, 0, 100, 100, 100, 0, 0, 100));

        assertThat(area(art.mesh(sprite))).isCloseTo(5000, within(20.0));
    }

    @Test
    void theMeshIsTheSameBeforeAndAfterItIsFirstLookedAt() {
        Sprite sprite = loose(HERO);

        assertThat(art.mesh(sprite.withLayer(new Tracer(library)
                        .traced(Project.EMPTY, sprite, sprite.mesh())
                        .layer())))
                .isEqualTo(art.mesh(sprite));
    }

    private boolean redraws(Sprite sprite) {
        double polygons =
                art.meshAreas(sprite).stream().mapToDouble(Polygon::area).sum();
        return Math.abs(area(art.mesh(sprite)) - polygons) < 1e-6 * polygons + 1e-9
                && Arrays.equals(
                        draw(sprite), visible(library.pixels(sprite.art().source())));
    }

    /** As a graphics card would, with the nearest texel. */
    private int[] draw(Sprite sprite) {
        Mesh mesh = art.mesh(sprite);
        Pixels page = library.page(sprite.art().source().image());
        int[] texels = visible(page);
        int[] drawn = new int[sprite.art().width() * sprite.art().height()];
        for (int first = 0; first < mesh.indices().size(); first += 3) {
            List<Integer> corners = mesh.indices().subList(first, first + 3);
            Ring triangle = new Ring(corners.stream().map(mesh.positions()::get).toList());
            Transform toWeights = fromWeights(triangle.points()).inverse();
            Transform toUv = fromWeights(corners.stream().map(mesh.uvs()::get).toList());
            Bounds bounds = triangle.bounds();
            for (int y = (int) bounds.minY(); y < bounds.maxY(); y++) {
                for (int x = (int) bounds.minX(); x < bounds.maxX(); x++) {
                    Point weights = toWeights.apply(new Point(x + 0.5, y + 0.5));
                    if (weights.x() > -1e-9 && weights.y() > -1e-9 && weights.x() + weights.y() < 1 + 1e-9) {
                        Point uv = toUv.apply(weights);
                        int row = (int) (uv.y() * page.height());
                        int column = (int) (uv.x() * page.width());
                        drawn[y * sprite.art().width() + x] = texels[row * page.width() + column];
                    }
                }
            }
        }
        return drawn;
    }

    private static Transform fromWeights(List<Point> corners) {
        Point first = corners.get(0);
        Point one = corners.get(1).minus(first);
        Point other = corners.get(2).minus(first);
        return new Transform(one.x(), other.x(), first.x(), one.y(), other.y(), first.y());
    }

    private static int[] visible(Pixels pixels) {
        return Arrays.stream(pixels.argb(0, 0, pixels.width(), pixels.height()))
                .map(argb -> argb >>> 24 == 0 ? 0 : argb)
                .toArray();
    }

    private static double area(Mesh mesh) {
        return new Triangles(mesh.positions(), mesh.indices())
                .rings().stream().mapToDouble(Ring::signedArea).sum();
    }

    /** The hero, trimmed and turned, on a page that is opaque all around it. */
    private Sprite packed(int quarterTurns) throws IOException {
        Frame frame = new Frame(30, 50, 234, 244, 8, 6, 256, 256, quarterTurns, List.of());
        BufferedImage page = new BufferedImage(300, 400, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = page.createGraphics();
        graphics.setColor(new Color(NEIGHBOUR));
        graphics.fillRect(0, 0, 300, 400);
        graphics.setComposite(AlphaComposite.Src);
        graphics.translate(
                frame.pageArea().centre().x(), frame.pageArea().centre().y());
        graphics.transform(AffineTransform.getQuadrantRotateInstance(quarterTurns));
        graphics.drawImage(ImageIO.read(HERO.toFile()).getSubimage(8, 6, 234, 244), -117, -122, null);
        Path file = folder.resolve("page.png");
        ImageIO.write(page, "png", file.toFile());
        return Sprite.of("hero", Art.of(ArtSource.of(file).withPlace(new Place.Cut(frame))));
    }

    private static Sprite loose(Path file) {
        return Sprite.of("sprite", Art.of(ArtSource.of(file)));
    }

    private static Sprite following(Sprite sprite, Polygon... polygons) {
        return Projects.meshFollowing(sprite)
                .withLayer(Layer.handMade(Arrays.stream(polygons)
                        .map(polygon -> Shape.drawn(1, Form.PolygonForm.drawn(polygon)))
                        .toList()));
    }
}
