/** Lua tables for LÖVE's physics. */
@NullMarked
package snug.format.love;

import org.jspecify.annotations.NullMarked;
