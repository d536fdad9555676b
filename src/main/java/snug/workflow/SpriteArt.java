package snug.workflow;

import java.util.List;
import snug.format.ArtAccess;
import snug.format.Mesh;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.geometry.Triangles;
import snug.image.Images;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Sprite;
import snug.trace.Fitter;
import snug.trace.Mask;

/** Answers the formats' questions about pixels from the art library. */
public final class SpriteArt implements ArtAccess {
    private final ArtLibrary library;

    public SpriteArt(ArtLibrary library) {
        this.library = library;
    }

    @Override
    public Mask mask(Sprite sprite) {
        return library.mask(sprite.art().source(), sprite.collider());
    }

    @Override
    public Mesh mesh(Sprite sprite) {
        Art art = sprite.art();
        Layer layer = sprite.meshFollowsCollider() ? sprite.collider() : sprite.mesh();
        boolean untraced = layer.equals(Layer.of(layer.settings()));
        Triangles triangles = Triangles.of(
                untraced
                        ? Fitter.fit(library.outline(art.source(), layer), layer.settings())
                                .polygons()
                        : layer.validAreas());
        List<Point> uvs = triangles.positions().stream()
                .map(Transform.scaling(1.0 / art.width(), 1.0 / art.height())::apply)
                .toList();
        return new Mesh(
                triangles.positions(),
                uvs,
                uvs,
                triangles.indices(),
                Images.size(art.source().image()));
    }
}
