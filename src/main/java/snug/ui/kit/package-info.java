/** The small parts that every view is built from: text, actions, fields and the theme. */
@NullMarked
package snug.ui.kit;

import org.jspecify.annotations.NullMarked;
