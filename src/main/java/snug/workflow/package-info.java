/** Open, trace, export and watch, with the caches: what the window and the command line both call. */
@NullMarked
package snug.workflow;

import org.jspecify.annotations.NullMarked;
