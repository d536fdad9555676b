/** The stage view: its canvas, its side panel and its commands. */
@NullMarked
package snug.ui.stage;

import org.jspecify.annotations.NullMarked;
