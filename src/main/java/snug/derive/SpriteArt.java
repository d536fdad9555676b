package snug.derive;

import java.util.List;
import java.util.Objects;
import snug.art.ArtLibrary;
import snug.collider.ArtAccess;
import snug.collider.Mesh;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.mesh.Triangles;
import snug.geometry.valid.Booleans;
import snug.geometry.valid.Validity;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Pixels;
import snug.image.Place;
import snug.io.SnugException;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.trace.fit.Fitter;
import snug.trace.outline.Mask;

/** Answers the formats' questions about pixels from the art library. */
public final class SpriteArt implements ArtAccess {
    private final ArtLibrary library;

    public SpriteArt(ArtLibrary library) {
        this.library = library;
    }

    @Override
    public Mask mask(Sprite sprite) {
        Mask mask = library.mask(sprite.art().source(), sprite.collider());
        if (mask.width() != sprite.art().width()
                || mask.height() != sprite.art().height()) {
            throw SnugException.in(
                    sprite.art().source().image(), "has changed size since it was traced: update its shapes first");
        }
        return mask;
    }

    @Override
    public Mesh mesh(Sprite sprite) {
        Art art = sprite.art();
        Frame frame = frameOf(art);
        Images.Size page = art.pageSize();
        Triangles triangles = Triangles.of(meshAreas(sprite));
        List<Point> positions = triangles.positions();
        return new Mesh(
                positions,
                shares(positions.stream().map(frame::onPage).toList(), page.width(), page.height()),
                shares(positions, art.width(), art.height()),
                triangles.indices(),
                page);
    }

    @Override
    public boolean isBlank(Sprite sprite, Bounds onImage) {
        ArtSource source = sprite.art().source();
        Pixels page = library.page(source.image());
        Frame part =
                Frame.of((int) onImage.minX(), (int) onImage.minY(), (int) onImage.width(), (int) onImage.height());
        return onImage.ring().points().stream().allMatch(new Bounds(0, 0, page.width(), page.height())::contains)
                && source.withPlace(new Place.Cut(part)).cutFrom(page).alpha().highest() == 0;
    }

    /**
     * What the mesh draws, in sprite pixels. Shapes that overlap are merged, so that no pixel is blended twice, and all
     * are cut to the frame's own part of its page, as a neighbour's pixels lie beyond that.
     */
    public List<Polygon> meshAreas(Sprite sprite) {
        Layer layer = sprite.shownFor(sprite.mesh());
        List<Polygon> areas = layer.role() == Role.MESH && layer.isUntraced()
                ? Fitter.fit(library.outline(sprite.art().source(), layer), layer.settings())
                        .polygons()
                : layer.shapes().stream()
                        .flatMap(shape -> shape.area().stream())
                        .toList();
        List<Ring> packed = frameOf(sprite.art()).triangles();
        if (!packed.isEmpty()) {
            areas = Booleans.intersect(areas, packed.stream().map(Polygon::new).toList());
        }
        return Booleans.clip(areas, quad(sprite.art())).stream()
                .flatMap(area -> Validity.rounded(area, Vertex.DECIMALS).stream())
                .toList();
    }

    /** The share of the quad that a mesh of these areas does not draw, from 0 to 1. */
    public static double areaSaved(Art art, List<Polygon> meshAreas) {
        double whole = quad(art).width() * quad(art).height();
        return whole == 0
                ? 0
                : 1 - meshAreas.stream().mapToDouble(Polygon::area).sum() / whole;
    }

    /** What an engine draws without a mesh: the image, or the trimmed frame. */
    public static Bounds quad(Art art) {
        Frame frame = frameOf(art);
        return new Bounds(frame.left(), frame.top(), frame.left() + frame.width(), frame.top() + frame.height());
    }

    private static Frame frameOf(Art art) {
        return Objects.requireNonNullElseGet(art.source().frame(), () -> Frame.of(0, 0, art.width(), art.height()));
    }

    private static List<Point> shares(List<Point> points, int width, int height) {
        return points.stream()
                .map(point -> new Point(point.x() / width, point.y() / height))
                .toList();
    }
}
