/** What the formats share that change a user's file: which colliders go, and how text is spliced. */
@NullMarked
package snug.format.patch;

import org.jspecify.annotations.NullMarked;
