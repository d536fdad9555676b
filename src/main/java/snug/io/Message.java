package snug.io;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A sentence for the user. It keeps its English pattern apart from its arguments, so that the window can translate it.
 * An argument may itself be a message.
 */
public record Message(String pattern, List<Object> arguments) {
    @FormatMethod
    public static Message of(String pattern, Object... arguments) {
        return new Message(pattern, List.of(arguments));
    }

    /** This message, led by the name of the file or sprite that it concerns. */
    public Message about(Object subject) {
        return of("%s: %s", subject, this);
    }

    public String translated(UnaryOperator<String> patterns) {
        Object[] words = arguments.stream()
                .map(argument -> argument instanceof Message inner ? inner.translated(patterns) : argument)
                .toArray();
        return String.format(Locale.ROOT, patterns.apply(pattern), words);
    }

    @Override
    public String toString() {
        return translated(UnaryOperator.identity());
    }
}
