/** The immutable project, and edits to it as pure functions. */
@NullMarked
package snug.project;

import org.jspecify.annotations.NullMarked;
