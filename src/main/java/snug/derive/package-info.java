/** A layer's shapes from its recipe and its art, and what can be measured of them. */
@NullMarked
package snug.derive;

import org.jspecify.annotations.NullMarked;
