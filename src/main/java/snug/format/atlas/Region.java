package snug.format.atlas;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.Frame;
import snug.image.Images;
import snug.io.Limits;
import snug.io.SnugException;

/**
 * One entry of a descriptor.
 *
 * @param page the image, as the descriptor names it; empty when it names none
 * @param frameName exactly as the descriptor has it
 * @param name what its sprite is to be called
 * @param pivot in sprite pixels
 * @param pageSize as the descriptor states it
 */
@RecordBuilder
record Region(
        Path descriptor,
        String page,
        String frameName,
        String name,
        Frame frame,
        @Nullable Point pivot,
        Images.@Nullable Size pageSize)
        implements RegionBuilder.With {
    Region(Path descriptor, String page, String frameName, Frame frame, @Nullable Point pivot) {
        this(descriptor, page, frameName, Images.withoutEnding(frameName), frame, pivot, null);
    }

    /** To the nearest pixel. What is absurdly far stays so, without overflowing later. */
    static int pixels(double value) {
        return (int) Math.round(Math.max(-Limits.COORDINATE, Math.min(Limits.COORDINATE, value)));
    }

    /** Packers write a size of 0 for a sprite that they did not trim. */
    static Frame trimmed(Frame stored, int left, int top, int sourceWidth, int sourceHeight) {
        return sourceWidth == 0 || sourceHeight == 0
                ? stored
                : stored.trimmedFrom(left, top, sourceWidth, sourceHeight);
    }

    /** From x and y of each vertex in turn, and three of their indices for each triangle. */
    static List<Ring> triangles(Path descriptor, String frameName, double[] vertices, double[] indices) {
        Limits.requireVertexCount(descriptor, indices.length);
        if (indices.length % 3 != 0
                || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= vertices.length >> 1)) {
            throw SnugException.in(descriptor, "the triangles of frame \"%s\" do not match its vertices", frameName);
        }
        List<Point> corners = Arrays.stream(indices)
                .mapToObj(index -> new Point(vertices[2 * (int) index], vertices[2 * (int) index + 1]))
                .toList();
        return IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> new Ring(corners.subList(3 * i, 3 * i + 3)))
                .toList();
    }

    void requireSound() {
        Limits.requireImageSize(descriptor, frame.sourceWidth(), frame.sourceHeight());
        Stream<Point> places = Stream.concat(
                frame.triangles().stream().flatMap(triangle -> triangle.points().stream()),
                Stream.concat(Stream.of(new Point(frame.left(), frame.top())), Stream.ofNullable(pivot)));
        if (Math.min(frame.width(), frame.height()) < 0
                || Math.min(frame.sourceWidth(), frame.sourceHeight()) < 1
                || !places.allMatch(new Bounds(0, 0, 0, 0).grown(Limits.IMAGE_SIDE)::contains)) {
            throw SnugException.in(descriptor, "frame \"%s\" has an impossible size, offset or pivot", frameName);
        }
    }
}
