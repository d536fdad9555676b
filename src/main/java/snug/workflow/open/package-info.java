/** Turns images, folders, atlases and other tools' files into sprites and characters. */
@NullMarked
package snug.workflow.open;

import org.jspecify.annotations.NullMarked;
