package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Runs the stages in turn, and keeps the overlap of the pieces within its allowance. */
public final class Decomposition {
    /** All overlap together stays under this share of the area, so that the mass is right. */
    private static final double OVERLAP_PER_AREA = 0.008;

    /** It also stays under this share of a band along the border, as wide as the cover tolerance. */
    private static final double OVERLAP_PER_BAND = 0.08;

    /** Few corners need any overlap, so one piece is worth the allowance of this many. */
    private static final double CORNERS_PER_OVERLAP = 20;

    /** How much dearer overlap is in a second try. */
    private static final double STRICTER = 16;

    /** Overlap of this many allowances was not bought to save pieces, so a second try is no use. */
    private static final double HOPELESS = 6;

    /** In cuts weighed. A piece saved counts for most in a small polygon. */
    private static final int EFFORT_PER_POLYGON = 300;

    private static final int EFFORT_PER_CORNER = 2;

    private Decomposition() {}

    /** The polygon is valid, normalised and rounded to the rule's decimals. */
    public static Pieces of(Polygon polygon, PieceRule rule) {
        if (polygon.outline().size() < 3) {
            return new Pieces(List.of(), false);
        }
        Tolerance tolerance = new Tolerance(rule);
        List<Face> faces = new ArrayList<>();
        int corners = 0;
        for (Corner[] face : Parting.faces(Smoothing.of(polygon, tolerance), Search.MOST_CORNERS, tolerance)) {
            faces.add(new Face(face, tolerance));
            corners += face.length;
        }
        double allowance = overlapAllowance(polygon, tolerance);
        double overlapPerPiece = allowance * Math.min(1, CORNERS_PER_OVERLAP / corners);
        List<Piece> pieces = pieces(faces, overlapPerPiece);
        if (overlap(pieces) > allowance && overlap(pieces) < HOPELESS * allowance) {
            pieces = pieces(faces, overlapPerPiece / STRICTER);
        }
        List<Ring> rings = new ArrayList<>();
        for (Piece piece : pieces) {
            rings.add(piece.ring());
        }
        // Overlap that is still there comes of widening slivers.
        return new Pieces(rings, thickened(pieces) || overlap(pieces) > allowance);
    }

    private static List<Piece> pieces(List<Face> faces, double overlapPerPiece) {
        List<Piece> pieces = new ArrayList<>();
        for (Face face : faces) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            int effort = EFFORT_PER_POLYGON / faces.size() + EFFORT_PER_CORNER * face.size();
            pieces.addAll(Search.pieces(face, effort, overlapPerPiece));
        }
        return pieces;
    }

    private static double overlapAllowance(Polygon polygon, Tolerance tolerance) {
        double area = 0;
        double perimeter = 0;
        for (Ring ring : polygon.rings()) {
            area += ring.signedArea();
            for (int i = 0; i < ring.size(); i++) {
                perimeter += ring.edge(i).length();
            }
        }
        double allowance = Math.min(OVERLAP_PER_AREA * area, OVERLAP_PER_BAND * tolerance.cover * perimeter);
        return Math.max(allowance, tolerance.crack * tolerance.crack);
    }

    private static double overlap(List<Piece> pieces) {
        double overlap = 0;
        for (Piece piece : pieces) {
            overlap += piece.overlap();
        }
        return overlap;
    }

    private static boolean thickened(List<Piece> pieces) {
        for (Piece piece : pieces) {
            if (piece.thickened()) {
                return true;
            }
        }
        return false;
    }
}
