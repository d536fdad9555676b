/** The project file. */
@NullMarked
package snug.store;

import org.jspecify.annotations.NullMarked;
