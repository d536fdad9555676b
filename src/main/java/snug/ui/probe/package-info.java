/** The click test: a tool that tells whether a click would hit the sprite. */
@NullMarked
package snug.ui.probe;

import org.jspecify.annotations.NullMarked;
