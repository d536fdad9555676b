package snug.trace.fit;

import snug.geometry.Point;

/** A fitted vertex, and the index of the point of its {@link Track} that it stands for. */
record Knot(Point at, int index) {}
