package snug.project;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name that ends in a number, such as {@code run_01} or {@code run (1)}. The stem is all that comes before it. */
public record NumberedName(String stem, int number) {
    private static final Pattern ENDING = Pattern.compile("(?<!\\d)(\\d{1,9})\\)?\\z");
    private static final String SEPARATORS = " _-.:#(/";

    public static Optional<NumberedName> of(String name) {
        Matcher ending = ENDING.matcher(name);
        return ending.find()
                ? Optional.of(new NumberedName(name.substring(0, ending.start()), Integer.parseInt(ending.group(1))))
                : Optional.empty();
    }

    /** The stem without what parts it from the number. */
    public String title() {
        int end = stem.length();
        while (end > 0 && SEPARATORS.indexOf(stem.charAt(end - 1)) >= 0) {
            end--;
        }
        return stem.substring(0, end);
    }
}
