package snug.image;

/** The alpha of every pixel of a sprite, row by row from the top. */
public final class AlphaMap {
    private final int width;
    private final int height;
    private final byte[] alpha;

    /** Takes the array over: it must not change afterwards. */
    public AlphaMap(int width, int height, byte[] alpha) {
        this.width = width;
        this.height = height;
        this.alpha = alpha;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** From 0 to 255. */
    public int at(int x, int y) {
        return alpha[y * width + x] & 0xFF;
    }

    /** The backing array, for loops over every pixel. It must not be changed. */
    public byte[] bytes() {
        return alpha;
    }

    public int highest() {
        int highest = 0;
        for (int i = 0; i < alpha.length && highest < 255; i++) {
            highest = Math.max(highest, alpha[i] & 0xFF);
        }
        return highest;
    }
}
