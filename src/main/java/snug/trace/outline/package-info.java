/** Alpha to mask, and mask to exact outline. */
@NullMarked
package snug.trace.outline;

import org.jspecify.annotations.NullMarked;
