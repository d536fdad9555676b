/** Alpha to mask, mask to exact outline, outline to fitted polygon. */
@NullMarked
package snug.trace;

import org.jspecify.annotations.NullMarked;
