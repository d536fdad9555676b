package snug.image;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import snug.geometry.Point;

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

    /** The highest, or else the lowest, alpha of maps that are laid with their corners at the given whole, positive places. */
    public static AlphaMap combined(List<AlphaMap> maps, List<Point> places, boolean highest) {
        int width = 0;
        int height = 0;
        for (int i = 0; i < maps.size(); i++) {
            width = Math.max(width, (int) places.get(i).x() + maps.get(i).width);
            height = Math.max(height, (int) places.get(i).y() + maps.get(i).height);
        }
        byte[] alpha = new byte[width * height];
        Arrays.fill(alpha, (byte) (highest ? 0 : 255));
        for (int i = 0; i < maps.size(); i++) {
            AlphaMap map = maps.get(i);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    int ownX = x - (int) places.get(i).x();
                    int ownY = y - (int) places.get(i).y();
                    int own = ownX >= 0 && ownY >= 0 && ownX < map.width && ownY < map.height ? map.at(ownX, ownY) : 0;
                    int before = alpha[y * width + x] & 0xFF;
                    alpha[y * width + x] = (byte) (highest ? Math.max(own, before) : Math.min(own, before));
                }
            }
        }
        return new AlphaMap(width, height, alpha);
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

    /** Whether a point lies on a pixel with over this share of the highest alpha. */
    public Predicate<Point> above(double share) {
        int cutoff = (int) (share * highest());
        return at -> at.x() >= 0
                && at.y() >= 0
                && at.x() < width
                && at.y() < height
                && at((int) at.x(), (int) at.y()) > cutoff;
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
