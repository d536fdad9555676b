/** The files of PhysicsEditor. */
@NullMarked
package snug.format.physicseditor;

import org.jspecify.annotations.NullMarked;
