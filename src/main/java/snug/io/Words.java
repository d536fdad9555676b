package snug.io;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Enum constants as users write them: {@code TOP_LEFT} is {@code top-left}. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> choice(Class<E> choices, String word) {
        return Arrays.stream(choices.getEnumConstants())
                .filter(constant -> of(constant).equalsIgnoreCase(word))
                .findFirst();
    }

    /** Every choice, as {@code a|b|c}. */
    public static <E extends Enum<E>> String list(Class<E> choices) {
        return Arrays.stream(choices.getEnumConstants()).map(Words::of).collect(Collectors.joining("|"));
    }
}
