package snug.format;

import java.util.regex.Pattern;

/** Knows Snug's own output by its first lines, for a file that the record of exports does not list. */
public final class Signatures {
    private static final Pattern OPENINGS = Pattern.compile(
            String.join(
                    "|",
                    "\\{\\s*\"format\": \"snug-colliders\"",
                    "-- Colliders exported by Snug\\.",
                    "<svg [^>]* fill=\"#e5484d\" fill-opacity=\"0.5\">\\s*<g data-sprite=",
                    // PhysicsEditor opens its JSON with generator_info, and its plist with a DOCTYPE.
                    "\\{\\R  \".*\": \\{\\R    \"type\": \"fromPhysicsEditor\",\\R.*\\R.*\\R    \"friction\"",
                    "<\\?xml .*\\R<plist version=\"1.0\">\\R\t<dict>\\R\t\t<key>metadata</key>(\\R.*){4}\\R\t\t<key>bodies</key>"));

    private Signatures() {}

    public static boolean isSnugs(String text) {
        return OPENINGS.matcher(text).lookingAt();
    }
}
