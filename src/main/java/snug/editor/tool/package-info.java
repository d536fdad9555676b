/** The canvas's tools: gestures as small state machines, with no JavaFX in them. */
@NullMarked
package snug.editor.tool;

import org.jspecify.annotations.NullMarked;
