package snug.io;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Numbers as they are written in files: the same on every machine, Java version and locale. */
public final class Numbers {
    private static final int DECIMALS = 9;
    private static final long SCALE = 1_000_000_000L;

    private static final Pattern SEPARATORS = Pattern.compile("[,\\s]+");

    private Numbers() {}

    /** At most nine decimals, no exponent, no trailing zeros: {@code 16}, {@code -0.25}. */
    public static String text(double value) {
        if (value == (long) value) {
            return Long.toString((long) value);
        }
        if (Math.abs(value) >= 1e6) {
            return new BigDecimal(value)
                    .setScale(6, RoundingMode.HALF_EVEN)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        long digits = Math.round(value * SCALE);
        int decimals = DECIMALS;
        for (; decimals > 0 && digits % 10 == 0; decimals--) {
            digits /= 10;
        }
        return BigDecimal.valueOf(digits, decimals).toPlainString();
    }

    public static double rounded(double value, int decimals) {
        double scale = StrictMath.pow(10, decimals);
        return Math.rint(value * scale) / scale + 0.0;
    }

    /** Reads a finite number; {@code what} names it in the error. */
    public static double parse(Path file, String what, String text) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (Double.isFinite(value)) {
                return value;
            }
            throw SnugException.in(file, "%s is too large: %s", what, text);
        } catch (NumberFormatException e) {
            throw new SnugException(
                    Message.of("%s should be a number, not \"%s\"", what, text).about(file), e);
        }
    }

    /** Reads the numbers between blanks and commas. */
    public static double[] parseAll(Path file, String what, String text) {
        return SEPARATORS
                .splitAsStream(text)
                .filter(number -> !number.isEmpty())
                .mapToDouble(number -> parse(file, what, number))
                .toArray();
    }
}
