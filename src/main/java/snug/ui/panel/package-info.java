/** The panels around the canvas. */
@NullMarked
package snug.ui.panel;

import org.jspecify.annotations.NullMarked;
