package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Scanlines;

/** A convex polygon as a piece. Its ring is wound positive, and stays within the art's bounds. */
record Facets(Ring ring, Mirrors own) implements Slab {
    /** Within the hull of the points and their images, with no more corners than a piece may have. */
    static Facets within(List<Point> points, Mirrors own) {
        Facets facets = new Facets(own.hull(points), own);
        while (facets.ring.size() > Places.MOST_CORNERS) {
            facets = facets.without(facets.leastCorner());
        }
        return facets;
    }

    /** The corner that adds least area. */
    int leastCorner() {
        int least = 0;
        double smallest = Double.MAX_VALUE;
        for (int i = 0; i < ring.size(); i++) {
            double ear = ear(i);
            if (ear < smallest) {
                smallest = ear;
                least = i;
            }
        }
        return least;
    }

    /** The area that a corner adds. */
    private double ear(int corner) {
        Point at = ring.point(corner);
        return at.minus(ring.point(corner - 1)).cross(ring.point(corner + 1).minus(at)) / 2;
    }

    /** Less a corner and its images. */
    Facets without(int corner) {
        List<Point> rest = new ArrayList<>(ring.size());
        for (Point point : ring.points()) {
            if (!own.twins(point, ring.point(corner))) {
                rest.add(point);
            }
        }
        return new Facets(new Ring(rest), own);
    }

    /** With a point, and its images, in place of some corners and theirs. */
    Facets with(Point added, int... replaced) {
        List<Point> points = new ArrayList<>(ring.points());
        for (int corner : replaced) {
            points.removeIf(point -> own.twins(point, ring.point(corner)));
        }
        points.add(added);
        return new Facets(own.hull(points), own);
    }

    /** With a corner on each of the nine nearest points of a grid, the nearest first. None if it has no such corner. */
    List<Facets> onGrid(CentredArt art, Point corner, double spacing) {
        int index = ring.points().indexOf(corner);
        List<Facets> near = new ArrayList<>();
        for (int way = 4; way < 13 && index >= 0; way++) {
            int row = way % 9 / 3;
            Point offset = new Point(way % 3 - 1, row - 1).times(spacing);
            Point moved = art.onGrid(corner.plus(offset), spacing);
            if (art.bounds().contains(moved)) {
                near.add(with(moved, index));
            }
        }
        near.removeIf(tried -> !tried.isPiece());
        return near;
    }

    /** Where the edges before and after an edge meet beyond it, if they do. */
    Optional<Point> apex(int edge) {
        Point from = ring.point(edge);
        Point to = ring.point(edge + 1);
        Point in = from.minus(ring.point(edge - 1));
        Point out = ring.point(edge + 2).minus(to);
        if (in.cross(out) <= 0) {
            return Optional.empty();
        }
        Point apex = from.plus(in.times(to.minus(from).cross(out) / in.cross(out)));
        return Optional.of(new Point(
                own.x() && from.x() == -to.x() ? 0 : apex.x(), own.y() && from.y() == -to.y() ? 0 : apex.y()));
    }

    boolean isPiece() {
        return ring.size() >= 3 && ring.size() <= Places.MOST_CORNERS;
    }

    @Override
    public double area() {
        return ring.signedArea();
    }

    @Override
    public double worth(Worth worth) {
        double total = 0;
        for (int i = 0; i < ring.size(); i++) {
            Point from = ring.point(i);
            Point to = ring.point(i + 1);
            total += worth.ofEdge(from.x(), from.y(), to.x(), to.y());
        }
        return total;
    }

    @Override
    public double[] spans(Worth worth) {
        double[] spans = new double[2 * worth.rows()];
        for (int i = 0; i < ring.size(); i++) {
            Point from = ring.point(i);
            Point to = ring.point(i + 1);
            int first = Scanlines.firstCentreFrom(worth.inRows(Math.min(from.y(), to.y())), 0, worth.rows());
            int end = Scanlines.firstCentreFrom(worth.inRows(Math.max(from.y(), to.y())), 0, worth.rows());
            double slope = (to.x() - from.x()) / (to.y() - from.y());
            for (int row = first; row < end; row++) {
                spans[2 * row + (to.y() > from.y() ? 1 : 0)] = from.x() + slope * (worth.y(row) - from.y());
            }
        }
        return spans;
    }

    @Override
    public Facets mirrored(Mirrors mirror) {
        return new Facets(ring.map(mirror::apply).wound(true), own);
    }

    @Override
    public Facets improved(CentredArt art, Worth worth, double firstStep, double lastStep) {
        return new CornerSearch(art, worth, own).improved(this, firstStep, lastStep);
    }

    @Override
    public Convex placed(Point origin) {
        return Places.of(ring.map(origin::plus));
    }
}
