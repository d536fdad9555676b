/** What tracing is told: its settings and their defaults. */
@NullMarked
package snug.trace;

import org.jspecify.annotations.NullMarked;
