package snug.geometry.pieces;

import snug.geometry.Ring;

/**
 * A ring that the rule accepts, and what it costs to stand for its face.
 *
 * @param cost 1 when it is the face exactly, and more the further it departs
 * @param overlap about the area that it takes from neighbouring faces
 * @param faulty whether it reaches beyond the cover tolerance
 */
record Piece(Ring ring, double cost, double overlap, boolean faulty, boolean thickened) {}
