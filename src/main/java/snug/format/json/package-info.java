/** Snug's own collider JSON. */
@NullMarked
package snug.format.json;

import org.jspecify.annotations.NullMarked;
