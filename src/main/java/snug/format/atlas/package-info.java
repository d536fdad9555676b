/** Reads the descriptors of texture atlases. */
@NullMarked
package snug.format.atlas;

import org.jspecify.annotations.NullMarked;
