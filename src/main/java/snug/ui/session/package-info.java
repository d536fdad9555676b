/** What the window does with files: opening, saving, recovering, and following art that changes. */
@NullMarked
package snug.ui.session;

import org.jspecify.annotations.NullMarked;
