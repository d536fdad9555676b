package snug.io;

import java.util.Objects;

/** Snug's version, from the jar's manifest. */
public final class Version {
    private Version() {}

    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");
    }
}
