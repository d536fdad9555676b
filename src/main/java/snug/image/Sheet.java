package snug.image;

/**
 * A grid of equal cells on one image, in pixels.
 *
 * @param margin before the first column and row
 * @param spacing between neighbouring cells
 */
public record Sheet(int cellWidth, int cellHeight, int margin, int spacing) {
    public int columns(int imageWidth) {
        return Math.max(0, (imageWidth - margin + spacing) / (cellWidth + spacing));
    }

    public int rows(int imageHeight) {
        return Math.max(0, (imageHeight - margin + spacing) / (cellHeight + spacing));
    }

    public Frame cell(int column, int row) {
        return Frame.of(
                margin + column * (cellWidth + spacing), margin + row * (cellHeight + spacing), cellWidth, cellHeight);
    }

    public int column(Frame cell) {
        return (cell.x() - margin) / (cellWidth + spacing);
    }

    public int row(Frame cell) {
        return (cell.y() - margin) / (cellHeight + spacing);
    }

    /** Counted from 0 along the rows. */
    public int number(Frame cell, int imageWidth) {
        return row(cell) * columns(imageWidth) + column(cell);
    }
}
