/** Cocos Creator's prefabs and scenes, of versions 3 and 2.4. */
@NullMarked
package snug.format.cocos;

import org.jspecify.annotations.NullMarked;
