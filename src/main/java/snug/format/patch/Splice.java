package snug.format.patch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replaces stretches of a text, and keeps every other character. */
public final class Splice {
    /** A stretch of the original text. */
    public record Span(int start, int end) {}

    private record Change(int start, int end, String text) {}

    private final String original;
    private final List<Change> changes = new ArrayList<>();

    public Splice(String original) {
        this.original = original;
    }

    /** Stretches may come in any order, but must not overlap. Insertions at one place keep their order. */
    public void replace(int start, int end, String text) {
        changes.add(new Change(start, end, text));
    }

    public String result() {
        changes.sort(Comparator.comparingInt((Change change) -> change.start).thenComparingInt(Change::end));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Change change : changes) {
            result.append(original, done, change.start).append(change.text);
            done = change.end;
        }
        return result.append(original, done, original.length()).toString();
    }
}
