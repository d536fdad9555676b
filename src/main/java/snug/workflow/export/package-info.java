/** Writes, checks and takes back exports, and keeps the record of whose they are. */
@NullMarked
package snug.workflow.export;

import org.jspecify.annotations.NullMarked;
