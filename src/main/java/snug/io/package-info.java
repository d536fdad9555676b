/** Atomic writes, limits, reading of JSON and XML, and messages for users. */
@NullMarked
package snug.io;

import org.jspecify.annotations.NullMarked;
