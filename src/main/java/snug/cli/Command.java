package snug.cli;

import org.apache.commons.cli.Options;

/** One verb of the command line. */
interface Command {
    String name();

    String operands();

    String summary();

    Options options();

    /** Returns the exit code. */
    int run(Call call, Console console);
}
