/** Tiled tilesets with collision objects, written and read. */
@NullMarked
package snug.format.tiled;

import org.jspecify.annotations.NullMarked;
