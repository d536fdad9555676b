/** The inspector's panels for shapes: their list, the selection's place, and physics. */
@NullMarked
package snug.ui.panel.shapes;

import org.jspecify.annotations.NullMarked;
