/** Pixels and atlas frames. */
@NullMarked
package snug.image;

import org.jspecify.annotations.NullMarked;
