/** The mesh view: the sprite as its triangles would draw it. */
@NullMarked
package snug.ui.mesh;

import org.jspecify.annotations.NullMarked;
