package snug.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snug.io.Limits;
import snug.io.SnugException;

/** Walks Godot's text format, and finds where each value ends without taking it apart. */
final class Scanner {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final String PUNCTUATION = OPENING + CLOSING + ",:;=\"";

    private final Path file;
    private final String text;
    private int at;

    Scanner(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    int position() {
        return at;
    }

    String since(int start) {
        return text.substring(start, at);
    }

    boolean atEnd() {
        return at >= text.length();
    }

    boolean sees(String characters) {
        return !atEnd() && characters.indexOf(text.charAt(at)) >= 0;
    }

    boolean takes(String characters) {
        boolean seen = sees(characters);
        at += seen ? 1 : 0;
        return seen;
    }

    void expect(String characters) {
        require(takes(characters));
    }

    /** Passes blanks, comments and a byte-order mark, and returns them. */
    String space() {
        int start = at;
        while (sees(" \t\r\n\uFEFF;")) {
            if (takes(";")) {
                skipUntil("\r\n");
            } else {
                at++;
            }
        }
        return since(start);
    }

    /** Passes blanks and a comment, up to the line's end. */
    String restOfLine() {
        int start = at;
        skipWhile(" \t");
        if (sees(";")) {
            skipUntil("\r\n");
        }
        return since(start);
    }

    String word() {
        int start = at;
        skipUntil(PUNCTUATION + " \t\r\n");
        return since(start);
    }

    /** The name before an equals sign, which is passed too. */
    String key() {
        int start = at;
        String key;
        if (sees("\"")) {
            key = value().text();
            skipWhile(" \t");
        } else {
            skipUntil("=[]\"\r\n");
            key = since(start).strip();
        }
        require(!key.isEmpty());
        expect("=");
        space();
        return key;
    }

    Value value() {
        int start = at;
        if (takes("&^@") || sees("\"")) {
            string();
        } else if (sees("[{")) {
            group();
        } else {
            require(!word().isEmpty());
            if (sees("[")) {
                group();
            }
            int end = at;
            skipWhile(" \t");
            if (sees("(")) {
                group();
            } else {
                at = end;
            }
        }
        return new Value(file, since(start));
    }

    /** The values in the brackets of an array, a dictionary or a call such as {@code Array[int]([1])}. */
    List<Value> items() {
        if (!word().isEmpty() && sees("[")) {
            group();
        }
        space();
        List<Value> items = new ArrayList<>();
        if (takes(OPENING)) {
            for (space(); !sees(CLOSING); space()) {
                if (!takes(",:")) {
                    items.add(value());
                }
            }
        }
        return items;
    }

    private void group() {
        StringBuilder awaited = new StringBuilder();
        do {
            require(!atEnd() && awaited.length() <= Limits.NESTING);
            char next = text.charAt(at);
            if (next == '"') {
                string();
            } else if (next == ';') {
                space();
            } else if (takes(OPENING)) {
                awaited.append(CLOSING.charAt(OPENING.indexOf(next)));
            } else if (takes(CLOSING)) {
                require(next == awaited.charAt(awaited.length() - 1));
                awaited.setLength(awaited.length() - 1);
            } else {
                at++;
            }
        } while (!awaited.isEmpty());
    }

    private void string() {
        expect("\"");
        while (!takes("\"")) {
            takes("\\");
            require(!atEnd());
            at++;
        }
    }

    private void skipWhile(String characters) {
        while (sees(characters)) {
            at++;
        }
    }

    private void skipUntil(String characters) {
        while (!atEnd() && !sees(characters)) {
            at++;
        }
    }

    private void require(boolean understood) {
        if (!understood) {
            long line =
                    1 + since(0).chars().filter(character -> character == '\n').count();
            throw SnugException.in(file, "is damaged or is not one of Godot's text files, at line %d", line);
        }
    }
}
