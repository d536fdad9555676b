/** Exact outline to fitted polygon. */
@NullMarked
package snug.trace.fit;

import org.jspecify.annotations.NullMarked;
