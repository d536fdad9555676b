/** The canvas: it paints the sprite and its shapes, and hands the mouse and keys to a tool. */
@NullMarked
package snug.ui.canvas;

import org.jspecify.annotations.NullMarked;
