/** What the window and the command line both call: the project file, and a package for each verb. */
@NullMarked
package snug.workflow;

import org.jspecify.annotations.NullMarked;
