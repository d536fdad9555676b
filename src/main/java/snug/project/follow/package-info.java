/** Taking shapes along to art that has changed. */
@NullMarked
package snug.project.follow;

import org.jspecify.annotations.NullMarked;
