/** Tracing again without touching what the artist made. */
@NullMarked
package snug.project.retrace;

import org.jspecify.annotations.NullMarked;
