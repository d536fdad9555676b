/** Work on many inputs: on all cores, with progress, cancelling, caches and one report. */
@NullMarked
package snug.io.batch;

import org.jspecify.annotations.NullMarked;
