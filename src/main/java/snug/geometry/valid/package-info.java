/** What makes a polygon valid, and the operations that leave it so. */
@NullMarked
package snug.geometry.valid;

import org.jspecify.annotations.NullMarked;
