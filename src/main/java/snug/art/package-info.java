/** Finding, decoding, slicing and recognising pictures. */
@NullMarked
package snug.art;

import org.jspecify.annotations.NullMarked;
