package snug.collider;

import java.util.List;
import snug.geometry.Point;
import snug.image.Images;

/**
 * Triangles that draw a sprite. The three lists of points run in step.
 *
 * @param positions in sprite pixels
 * @param uvs from 0 to 1, from the top-left of the texture or atlas page
 * @param frameUvs from 0 to 1, from the top-left of the upright, untrimmed frame
 * @param texture the size of the texture or atlas page
 */
public record Mesh(
        List<Point> positions, List<Point> uvs, List<Point> frameUvs, List<Integer> indices, Images.Size texture) {}
