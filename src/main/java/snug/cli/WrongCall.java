package snug.cli;

/** The command line itself is at fault, so nothing was done. */
final class WrongCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongCall(String message) {
        super(message);
    }
}
