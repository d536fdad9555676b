/** The JSON of libGDX's Physics Body Editor, in which both axes are shares of the image's width, from its bottom-left. */
@NullMarked
package snug.format.libgdx;

import org.jspecify.annotations.NullMarked;
