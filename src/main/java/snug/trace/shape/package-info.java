/** From an exact outline to the few circles, boxes, capsules and convex polygons that an artist would draw. */
@NullMarked
package snug.trace.shape;

import org.jspecify.annotations.NullMarked;
