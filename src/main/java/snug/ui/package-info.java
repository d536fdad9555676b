/** The window. */
@NullMarked
package snug.ui;

import org.jspecify.annotations.NullMarked;
