/** Godot scenes and tile sets: written new, or patched so that only Snug's colliders change. */
@NullMarked
package snug.format.godot;

import org.jspecify.annotations.NullMarked;
