/** Shows the manual. */
@NullMarked
package snug.ui.manual;

import org.jspecify.annotations.NullMarked;
