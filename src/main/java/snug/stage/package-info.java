/** The test stage without its window: physics, overlap, and the order in which sprites are drawn. */
@NullMarked
package snug.stage;

import org.jspecify.annotations.NullMarked;
