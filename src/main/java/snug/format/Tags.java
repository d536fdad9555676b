package snug.format;

import snug.io.Message;
import snug.project.Shape;

/** Tags for the engines in which a tag is a number. */
public final class Tags {
    private static final int FIRST_FOR_WORDS = 100_000;
    private static final int SPAN_FOR_WORDS = 900_000;

    private Tags() {}

    /** A word gets a number that depends on nothing else, so that game code can rely on it. The user is told which. */
    public static int number(Export export, Shape shape) {
        String tag = shape.tag();
        if (tag.isEmpty()) {
            return 0;
        }
        if (tag.matches("-?\\d{1,9}")) {
            return Integer.parseInt(tag);
        }
        int number = FIRST_FOR_WORDS + Math.floorMod(tag.hashCode(), SPAN_FOR_WORDS);
        export.note(Message.of("tags are numbers in this engine, so \"%s\" is written as %d", tag, number));
        return number;
    }
}
