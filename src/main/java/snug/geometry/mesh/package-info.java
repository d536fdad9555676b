/** Triangles that cover polygons exactly. */
@NullMarked
package snug.geometry.mesh;

import org.jspecify.annotations.NullMarked;
