package snug.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Numbers;
import snug.io.Words;

/** A parsed command line, whose values are checked as they are read. */
final class Call {
    private final CommandLine line;

    Call(CommandLine line) {
        this.line = line;
    }

    static Option valued(String name, String value, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(value)
                .desc(description)
                .build();
    }

    static Option flag(String name, String description) {
        return Option.builder().longOpt(name).desc(description).build();
    }

    boolean has(String option) {
        return line.hasOption(option);
    }

    List<String> operands() {
        return line.getArgList();
    }

    Path project() {
        if (operands().size() != 1) {
            throw new WrongCall("name one project");
        }
        Path file = FileNames.parse(operands().get(0));
        if (Images.isImage(file) || Files.isDirectory(file)) {
            throw new WrongCall(file + " is not a project: make colliders for it with snug trace " + file);
        }
        return file;
    }

    /** The last one counts, so that a script can override its own defaults. */
    Optional<String> text(String option) {
        return Optional.ofNullable(line.getOptionValues(option)).map(values -> values[values.length - 1]);
    }

    Optional<Double> number(String option, double least, double most) {
        return text(option).map(text -> {
            double value =
                    text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : Double.NaN;
            if (value >= least && value <= most) {
                return value;
            }
            throw wrong(option, "a number from " + Numbers.text(least) + " to " + Numbers.text(most));
        });
    }

    Optional<Integer> whole(String option, int least, int most) {
        return number(option, least, most).map(value -> {
            if (value != Math.rint(value)) {
                throw wrong(option, "a whole number");
            }
            return value.intValue();
        });
    }

    <E extends Enum<E>> Optional<E> choice(String option, Class<E> choices) {
        return text(option)
                .map(word -> Words.choice(choices, word).orElseThrow(() -> wrong(option, Words.list(choices))));
    }

    /** The value's groups, by the pattern. */
    Optional<Matcher> matching(String option, String pattern, String expected) {
        return text(option).map(text -> {
            Matcher matcher = Pattern.compile(pattern).matcher(text);
            if (!matcher.matches()) {
                throw wrong(option, expected);
            }
            return matcher;
        });
    }

    WrongCall wrong(String option, String expected) {
        return new WrongCall(
                "--" + option + " takes " + expected + ", not \"" + text(option).orElse("") + "\"");
    }
}
