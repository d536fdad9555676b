package snug.editor.tool;

import java.util.List;
import snug.geometry.Point;

/** Something that a tool wants drawn over the shapes, in sprite pixels. */
public sealed interface Mark {
    /** A handle keeps its size on the screen. {@code hot} is for the one under the pointer. */
    record Handle(Point at, Kind kind, boolean hot) implements Mark {
        /** What dragging or clicking it does. */
        public enum Kind {
            VERTEX,
            /** Only the glow, round a vertex that is drawn already. */
            HALO,
            NEW_VERTEX,
            SCALE,
            ROTATE,
            PIVOT
        }
    }

    /** A path through points. */
    record Line(List<Point> points, boolean closed, Style style) implements Mark {
        /** What it stands for. */
        public enum Style {
            /** Edges that are about to be made, or are under the pointer. */
            EDGE,
            /** The box round a selection, an axis, a brush's rim. */
            GUIDE,
            /** The area that a drag selects. */
            MARQUEE
        }
    }
}
