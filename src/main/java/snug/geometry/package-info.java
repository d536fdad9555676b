/** Points, rings, transforms, validity, convex pieces and triangles. */
@NullMarked
package snug.geometry;

import org.jspecify.annotations.NullMarked;
