package snug.cli;

import java.io.File;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.HelpFormatter;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import snug.io.SnugException;
import snug.io.Version;

/** Runs one command. Data goes to standard output; messages and progress go to standard error. */
public final class Cli {
    static final int SUCCESS = 0;
    static final int FAILURE = 1;
    static final int WRONG_CALL = 2;

    private static final List<Command> COMMANDS = List.of(
            new TraceCommand(),
            new ExportCommand(),
            new UpdateCommand(),
            new CheckCommand(),
            new RemoveCommand(),
            new FormatsCommand());

    private final Console console;

    public Cli(PrintStream out, PrintStream err) {
        console = new Console(out, err);
    }

    /** Whether the arguments are a command or an option, rather than files for the window. */
    public static boolean isCall(String... arguments) {
        return arguments.length > 0
                && (Arrays.stream(arguments).anyMatch(argument -> argument.startsWith("-"))
                        || arguments[0].equals("help")
                        || command(arguments[0]).isPresent()
                        || isMistypedCommand(arguments));
    }

    /** Returns the exit code. */
    public int run(String... arguments) {
        String first = arguments.length == 0 ? "--help" : arguments[0];
        if (Set.of("--help", "-h", "help").contains(first)) {
            return printUsage();
        }
        if (Set.of("--version", "-V").contains(first)) {
            return printVersion();
        }
        Optional<Command> command = command(first);
        if (command.isEmpty()) {
            console.say(
                    new File(first).exists()
                            ? "options need a command, as in snug trace " + first + "; see snug --help"
                            : "there is no command or file named \"" + first + "\"; see snug --help");
            return WRONG_CALL;
        }
        return run(command.get(), Arrays.copyOfRange(arguments, 1, arguments.length));
    }

    private int run(Command command, String[] arguments) {
        Options options = command.options()
                .addOption("h", "help", false, "show this help")
                .addOption("V", "version", false, "show the version");
        try {
            Call call = new Call(DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .build()
                    .parse(options, arguments));
            if (call.has("help")) {
                return printHelp(command, options);
            }
            return call.has("version") ? printVersion() : command.run(call, console);
        } catch (ParseException | WrongCall e) {
            console.say(e.getMessage() + "; see snug " + command.name() + " --help");
            return WRONG_CALL;
        } catch (SnugException e) {
            console.say(e.reason());
            return FAILURE;
        }
    }

    private int printUsage() {
        StringBuilder text = new StringBuilder("Snug turns sprites into colliders.\n\n");
        text.append(usageLine("[FILE...]", "open the editor, with these images, folders, atlases or project"));
        COMMANDS.forEach(
                command -> text.append(usageLine(command.name() + " " + command.operands(), command.summary())));
        console.print(text + usageLine("--version", "show the version")
                + "\nsnug COMMAND --help lists a command's options.\n");
        return SUCCESS;
    }

    private int printHelp(Command command, Options options) {
        HelpFormatter formatter = new HelpFormatter();
        formatter.setOptionComparator(null);
        StringWriter text = new StringWriter();
        formatter.printHelp(
                new PrintWriter(text),
                110,
                "snug " + command.name() + " " + command.operands() + " [OPTION...]",
                command.summary() + "\n\n",
                options,
                2,
                2,
                "");
        console.print(text.toString());
        return SUCCESS;
    }

    private int printVersion() {
        console.print("snug " + Version.current() + "\n");
        return SUCCESS;
    }

    private static String usageLine(String call, String summary) {
        return String.format(Locale.ROOT, "  snug %-18s %s\n", call, summary);
    }

    private static Optional<Command> command(String name) {
        return COMMANDS.stream().filter(command -> command.name().equals(name)).findFirst();
    }

    private static boolean isMistypedCommand(String[] arguments) {
        return arguments[0].matches("[a-z]+") && !Files.exists(Path.of(arguments[0]));
    }
}
