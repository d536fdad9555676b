/** The editor's state, with no JavaFX in it: history, selection, viewport, saving and recovery. */
@NullMarked
package snug.editor;

import org.jspecify.annotations.NullMarked;
