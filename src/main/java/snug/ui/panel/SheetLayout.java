package snug.ui.panel;

import java.util.stream.IntStream;
import snug.geometry.Bounds;

/** Where the cells of a contact sheet lie, from its top left. */
record SheetLayout(int count, int columns, double side) {
    private static final double LEAST = 40;
    private static final double LEAST_NAMED = 60;
    private static final double CAPTION = 14;
    private static final double MOST = 168;

    /** The largest cells at which all fit. When none do, a screen holds as many as there are thumbnails to keep. */
    static SheetLayout of(int count, double width, double height) {
        double least = Math.max(LEAST, Math.sqrt(1.3 * width * height / Thumbnails.KEPT));
        SheetLayout layout = in(count, (int) Math.max(1, Math.ceil(width / MOST)), width);
        while (layout.height() > height && width / (layout.columns + 1) >= least) {
            layout = in(count, layout.columns + 1, width);
        }
        return layout;
    }

    private static SheetLayout in(int count, int columns, double width) {
        return new SheetLayout(count, columns, Math.max(1, Math.floor(width / columns)));
    }

    /** The room under each picture for its name. Small cells leave that to the tooltip. */
    double caption() {
        return side < LEAST_NAMED ? 0 : CAPTION;
    }

    double height() {
        return count == 0 ? 0 : cell(count - 1).maxY();
    }

    Bounds cell(int index) {
        double x = (index % columns) * side;
        double y = Math.floorDiv(index, columns) * (side + caption());
        return new Bounds(x, y, x + side, y + side + caption());
    }

    /** The cells that the rectangle touches, in order. */
    IntStream touched(Bounds area) {
        int first = columns * (int) Math.max(0, area.minY() / (side + caption()));
        int end = (int) Math.min(count, (Math.floor(area.maxY() / (side + caption())) + 1) * columns);
        return IntStream.range(first, end)
                .filter(index ->
                        cell(index).minX() <= area.maxX() && cell(index).maxX() > area.minX());
    }
}
