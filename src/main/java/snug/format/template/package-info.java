/** Any text format, through the user's own Mustache template. */
@NullMarked
package snug.format.template;

import org.jspecify.annotations.NullMarked;
