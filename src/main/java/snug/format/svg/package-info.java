/** SVG paths, for clickable regions on a page. */
@NullMarked
package snug.format.svg;

import org.jspecify.annotations.NullMarked;
