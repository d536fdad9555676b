package snug.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import snug.io.batch.Report;

/** Where a command writes. Data is always UTF-8. */
record Console(PrintStream out, PrintStream err) {
    void print(String data) {
        out.writeBytes(data.getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    void say(Object message) {
        err.println("snug: " + message);
    }

    /** Says all that the report holds, and returns the exit code. */
    int finish(Report report) {
        report.notes().forEach(this::say);
        report.failures().forEach(this::say);
        if (out.checkError()) {
            say("standard output cannot be written");
            return Cli.FAILURE;
        }
        return report.failures().isEmpty() ? Cli.SUCCESS : Cli.FAILURE;
    }
}
