package snug;

import snug.cli.Cli;

/** Chooses the window or the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // ImageIO needs no display, and the window is JavaFX's.
        System.setProperty("java.awt.headless", "true");
        System.exit(new Cli(System.out, System.err).run(arguments));
    }
}
