/** Convex pieces: smoothing, parting into small faces, searching each, and making pieces legal. */
@NullMarked
package snug.geometry.pieces;

import org.jspecify.annotations.NullMarked;
