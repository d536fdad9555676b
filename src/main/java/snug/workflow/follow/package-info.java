/** Finds art that has changed, and makes the shapes follow it. */
@NullMarked
package snug.workflow.follow;

import org.jspecify.annotations.NullMarked;
