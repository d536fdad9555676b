package snug;

import snug.cli.Cli;
import snug.cli.QuickBatch;
import snug.ui.Launcher;

/** Chooses the window or the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // ImageIO needs no display, and the window is JavaFX's.
        System.setProperty("java.awt.headless", "true");
        System.exit(
                Cli.isCall(arguments)
                        ? QuickBatch.run(Main.class, arguments)
                                .orElseGet(() -> new Cli(System.out, System.err).run(arguments))
                        : Launcher.run(arguments));
    }
}
