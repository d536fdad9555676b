package snug.trace.fit;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Grid;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;
import snug.trace.outline.Landmarks;

/** Turns exact rings into tracks: opens necks, marks floors and grid points, and adds points along straight runs. */
final class TrackBuilder {
    /** The furthest that a corner moves, to open a neck. */
    static final double NECK = 0.1;

    private static final double NECK_DIAGONAL = 0.07;

    private final Landmarks landmarks;
    private final FitRules rules;
    private final @Nullable Trespass trespass;
    private double[] x = new double[256];
    private double[] y = new double[256];
    private byte[] marks = new byte[256];
    private int size;

    TrackBuilder(ExactOutline outline, FitRules rules) {
        landmarks = outline.landmarks();
        trespass = rules.oneSided() ? new Trespass(outline, rules.fit() == Fit.OUTSIDE) : null;
        this.rules = rules;
    }

    Track ring(ExactRing ring) {
        int[] runs = marksOfRuns(ring);

        Point before = ring.corner(runs.length - 1);
        Point corner = ring.corner(0);

        for (int i = 0; i < runs.length; i++) {
            Point after = ring.corner(i + 1);
            addCorner(before, corner, after, runs[i == 0 ? runs.length - 1 : i - 1], runs[i]);
            addAlongRun(corner, after, runs[i], rules.searches());

            before = corner;
            corner = after;
        }
        return finish(true, leeway(ring));
    }

    /** More than the ring's own size saves no vertex, and lets the ring wander off. */
    double leeway(ExactRing ring) {
        return Math.min(rules.thresholdFor(ring), new Point(ring.width(), ring.height()).length());
    }

    /** An open track through the corners of a stretch. Its first and last runs may slant, to reach a pin. */
    Track stretch(List<Point> corners, int[] runs) {
        add(corners.get(0).x(), corners.get(0).y(), runs[0] & Track.FLOOR);
        for (int i = 0; i < runs.length; i++) {
            if (i > 0) {
                addCorner(corners.get(i - 1), corners.get(i), corners.get(i + 1), runs[i - 1], runs[i]);
            }
            boolean toPin = i == 0 || i == runs.length - 1;
            addAlongRun(corners.get(i), corners.get(i + 1), runs[i], rules.searches() && !toPin);
        }
        add(corners.get(runs.length).x(), corners.get(runs.length).y(), 0);
        return finish(false, rules.threshold());
    }

    /** For the run that leaves each corner: {@link Track#FLOOR}, and {@link Track#STOP} if its ends must be vertices. */
    int[] marksOfRuns(ExactRing ring) {
        int[] runs = new int[ring.size()];
        boolean tile = rules.floors() && landmarks.isTile(ring);
        for (int i = 0; i < runs.length; i++) {
            if (rules.grid() != null && linesCellBorder(ring.corner(i), ring.corner(i + 1))) {
                runs[i] = Track.FLOOR | Track.STOP;
            } else if (rules.floors() && landmarks.isFloor(ring, i)) {
                // A tile's side must end where the art does, or it would stand proud of its neighbour's.
                runs[i] = tile && landmarks.isOnBorder(ring, i) ? Track.FLOOR | Track.STOP : Track.FLOOR;
            }
        }
        return runs;
    }

    private void addCorner(Point before, Point corner, Point after, int runBefore, int runAfter) {
        int mark = runAfter | (runBefore & Track.STOP) | (isCellCorner(corner) ? Track.STOP : 0);
        if (!landmarks.isContact(corner)) {
            add(corner.x(), corner.y(), mark);
            return;
        }
        // The corner moves into the pixel that it bends round. Beside one floor, it slides along that floor.
        boolean floorBefore = (runBefore & Track.FLOOR) != 0;
        boolean floorAfter = (runAfter & Track.FLOOR) != 0;
        double back = floorBefore == floorAfter ? NECK_DIAGONAL : floorBefore ? NECK : 0;
        double on = floorBefore == floorAfter ? NECK_DIAGONAL : floorAfter ? NECK : 0;
        Point moved = corner.towards(before, back / corner.distanceTo(before))
                .plus(after.minus(corner).times(on / corner.distanceTo(after)));
        add(Stations.rounded(moved.x()), Stations.rounded(moved.y()), mark | Track.OPENED);
    }

    /** Vertices are mostly wanted near a run's ends, so the points thin out towards its middle. */
    private void addAlongRun(Point from, Point to, int run, boolean searched) {
        boolean across = from.y() == to.y();
        if (!across && from.x() != to.x()) {
            return;
        }
        double start = across ? from.x() : from.y();
        double end = across ? to.x() : to.y();
        int direction = end > start ? 1 : -1;
        int origin = (int) Math.rint(start);
        int length = Math.abs((int) Math.rint(end) - origin);
        boolean stations = run == 0 && searched;
        int spacing = (int) Math.ceil(rules.threshold() / 2);
        for (int step = 1; step < length; step++) {
            int at = origin + step * direction;
            int fromEnd = Math.min(step, length - step);
            boolean stop = across ? isGridColumn(at) : isGridRow(at);
            if (stop || (stations && fromEnd >= spacing && (Integer.bitCount(fromEnd) == 1 || step == length / 2))) {
                add(across ? at : from.x(), across ? from.y() : at, (run & Track.FLOOR) | (stop ? Track.STOP : 0));
            }
        }
    }

    /** One pixel at a cell's corner is the last stair of a slope. To keep it would leave a step beside the next tile. */
    private boolean linesCellBorder(Point from, Point to) {
        boolean lastStair = from.distanceTo(to) == 1 && (isCellCorner(from) || isCellCorner(to));
        return !lastStair && (from.y() == to.y() ? isGridRow(from.y()) : isGridColumn(from.x()));
    }

    private boolean isCellCorner(Point point) {
        return isGridColumn(point.x()) && isGridRow(point.y());
    }

    private boolean isGridColumn(double column) {
        Grid grid = rules.grid();
        return grid != null && column % grid.width() == 0;
    }

    private boolean isGridRow(double row) {
        Grid grid = rules.grid();
        return grid != null && row % grid.height() == 0;
    }

    private void add(double atX, double atY, int mark) {
        if (size == x.length) {
            x = Arrays.copyOf(x, 2 * size);
            y = Arrays.copyOf(y, 2 * size);
            marks = Arrays.copyOf(marks, 2 * size);
        }
        x[size] = atX;
        y[size] = atY;
        marks[size++] = (byte) mark;
    }

    private Track finish(boolean closed, double threshold) {
        Track track =
                new Track(Arrays.copyOf(x, size), Arrays.copyOf(y, size), Arrays.copyOf(marks, size), closed, trespass);
        size = 0;
        for (int i = 0; i < track.size; i++) {
            if (!track.isOnFloor(i) && !track.is(Track.STOP, i)) {
                double leeway = track.is(Track.OPENED, i) ? Math.max(0, threshold - NECK) : threshold;
                track.setLeeway(i, rules.fit() == Fit.INSIDE ? 0 : leeway, rules.fit() == Fit.OUTSIDE ? 0 : leeway);
            }
        }
        return track;
    }
}
