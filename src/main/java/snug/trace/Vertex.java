package snug.trace;

import snug.geometry.Point;

/** A fitted vertex, and the index of the point of its {@link Track} that it stands for. */
record Vertex(Point at, int index) {}
