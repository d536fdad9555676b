/** Hand edits, as pure functions from a layer to a layer. An edge that they make or move is hand-made. */
@NullMarked
package snug.project.edit;

import org.jspecify.annotations.NullMarked;
