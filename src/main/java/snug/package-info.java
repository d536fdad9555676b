/** The entry point. */
@NullMarked
package snug;

import org.jspecify.annotations.NullMarked;
