/** Phaser's Matter physics, in the JSON that its PhysicsEditor parser reads. */
@NullMarked
package snug.format.phaser;

import org.jspecify.annotations.NullMarked;
