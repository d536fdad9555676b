/** The command line. It never starts JavaFX. */
@NullMarked
package snug.cli;

import org.jspecify.annotations.NullMarked;
