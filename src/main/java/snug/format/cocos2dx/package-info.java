/** The property list that PhysicsShapeCache loads into cocos2d-x. */
@NullMarked
package snug.format.cocos2dx;

import org.jspecify.annotations.NullMarked;
