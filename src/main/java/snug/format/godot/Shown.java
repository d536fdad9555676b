package snug.format.godot;

import snug.collider.Placement;
import snug.geometry.Transform;
import snug.io.Limits;
import snug.io.SnugException;
import snug.project.Sprite;

/**
 * A sprite as a node of the scene draws it.
 *
 * @param owner the name under which its colliders are marked and remembered
 * @param toNode from sprite pixels to the node's coordinates
 * @param whole false when the node shows only a part of it
 */
record Shown(Node node, String owner, Sprite sprite, Transform toNode, boolean whole) {
    /** From sprite pixels to the coordinates of another node. */
    Placement in(Node other) {
        Transform transform = toNode.then(node.transformTo(other));
        boolean near = sprite.art().bounds().ring().points().stream()
                .allMatch(corner -> transform.apply(corner).length() <= Limits.COORDINATE);
        if (!near || transform.determinant() == 0) {
            throw SnugException.in(node.file(), "%s is scaled to nothing, or lies too far from its body", node.name());
        }
        return new Placement(transform, 1);
    }
}
