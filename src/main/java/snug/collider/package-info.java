/** A sprite as an engine gets it: placed, rounded, and cut into the parts that the engine has. */
@NullMarked
package snug.collider;

import org.jspecify.annotations.NullMarked;
