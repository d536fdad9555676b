package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Scanlines;

/**
 * Where a sprite's pixels lie on an atlas page or a sheet.
 *
 * @param x the left of the stored area on the page
 * @param y its top
 * @param width the trimmed width, upright
 * @param height the trimmed height, upright
 * @param left how much was trimmed from the sprite's left
 * @param top how much was trimmed from its top
 * @param sourceWidth the untrimmed width
 * @param sourceHeight the untrimmed height
 * @param quarterTurns how far the stored pixels are turned clockwise, from 0 to 3
 * @param triangles for a polygon-packed frame, the parts that are its own, in sprite pixels; otherwise empty
 */
@RecordBuilder
public record Frame(
        int x,
        int y,
        int width,
        int height,
        int left,
        int top,
        int sourceWidth,
        int sourceHeight,
        int quarterTurns,
        List<Ring> triangles)
        implements FrameBuilder.With {
    public Frame {
        triangles = List.copyOf(triangles);
    }

    /** An upright, untrimmed frame. */
    public static Frame of(int x, int y, int width, int height) {
        return new Frame(x, y, width, height, 0, 0, width, height, 0, List.of());
    }

    /** These stored pixels as the part, at this place, of a sprite of this size. */
    public Frame trimmedFrom(int left, int top, int sourceWidth, int sourceHeight) {
        return new Frame(x, y, width, height, left, top, sourceWidth, sourceHeight, quarterTurns, triangles);
    }

    /** The rectangle that the frame takes up on its page. */
    public Bounds pageArea() {
        boolean sideways = quarterTurns % 2 == 1;
        return new Bounds(x, y, (double) x + (sideways ? height : width), (double) y + (sideways ? width : height));
    }

    /** Where a point of the upright, untrimmed sprite lies on the page. */
    public Point onPage(Point inSprite) {
        double across = inSprite.x() - left;
        double down = inSprite.y() - top;
        return switch (quarterTurns) {
            case 1 -> new Point(x + height - down, y + across);
            case 2 -> new Point(x + width - across, y + height - down);
            case 3 -> new Point(x + down, y + width - across);
            default -> new Point(x + across, y + down);
        };
    }

    /** The same sprite, with what lies outside a page of this size trimmed away. */
    public Frame within(int pageWidth, int pageHeight) {
        Bounds area = pageArea();
        // How much goes at the page's left, top, right and bottom. A quarter turn brings each side to the next.
        int[] lost = {
            Math.max(0, -x),
            Math.max(0, -y),
            Math.max(0, (int) area.maxX() - pageWidth),
            Math.max(0, (int) area.maxY() - pageHeight)
        };
        int atLeft = lost[quarterTurns];
        int atTop = lost[(quarterTurns + 1) % 4];
        return withX(x + lost[0])
                .withY(y + lost[1])
                .withWidth(Math.max(0, width - atLeft - lost[(quarterTurns + 2) % 4]))
                .withHeight(Math.max(0, height - atTop - lost[(quarterTurns + 3) % 4]))
                .trimmedFrom(left + atLeft, top + atTop, sourceWidth, sourceHeight);
    }

    /** Whether every pixel of the sprite comes from the page. */
    boolean fillsSprite() {
        return left <= 0
                && top <= 0
                && left + width >= sourceWidth
                && top + height >= sourceHeight
                && triangles.isEmpty();
    }

    /** The colours of the upright, untrimmed sprite, row by row. */
    int[] cutFrom(Pixels page) {
        int storedWidth = (int) pageArea().width();
        int[] stored = page.argb(x, y, storedWidth, (int) pageArea().height());
        if (quarterTurns == 0 && fillsSprite() && width == sourceWidth && height == sourceHeight) {
            return stored;
        }
        int[] sprite = new int[sourceWidth * sourceHeight];
        int step = new int[] {1, storedWidth, -1, -storedWidth}[quarterTurns];
        // A centre on a triangle's border counts, so that neighbours leave no seam.
        Scanlines.SpanVisitor copy = (row, start, end) -> {
            int from = Math.max(Math.max(0, left), (int) Math.ceil(start - 0.500001));
            int to = Math.min(Math.min(sourceWidth, left + width), (int) Math.floor(end + 0.500001));
            Point first = onPage(new Point(from + 0.5, row + 0.5));
            int at = ((int) first.y() - y) * storedWidth + (int) first.x() - x;
            for (int column = from; column < to; column++, at += step) {
                sprite[row * sourceWidth + column] = stored[at];
            }
        };
        int firstRow = Math.max(0, top);
        int endRow = Math.min(sourceHeight, top + height);
        for (int row = firstRow; row < endRow && triangles.isEmpty(); row++) {
            copy.visit(row, 0, sourceWidth);
        }
        triangles.forEach(triangle -> Scanlines.fill(List.of(triangle), firstRow, endRow, copy));
        return sprite;
    }
}
