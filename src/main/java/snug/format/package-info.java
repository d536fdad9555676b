/** What every engine's reader and writer shares. */
@NullMarked
package snug.format;

import org.jspecify.annotations.NullMarked;
