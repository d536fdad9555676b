/** Points, rings, transforms and primitives. */
@NullMarked
package snug.geometry;

import org.jspecify.annotations.NullMarked;
