/** Unity's custom physics shapes, which live in the .meta file beside each image. */
@NullMarked
package snug.format.unity;

import org.jspecify.annotations.NullMarked;
