package snug.format.cocos;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the two generations of Cocos Creator call things. */
enum Dialect {
    V3("cocos", "cc.RigidBody2D", "_points"),
    V2("cocos2", "cc.RigidBody", "points");

    private static final Pattern COLLIDER = Pattern.compile("cc\\.(Physics)?(Polygon|Circle|Box|Chain)Collider(2D)?");

    private final String format;
    private final String bodyType;
    private final String pointsKey;

    Dialect(String format, String bodyType, String pointsKey) {
        this.format = format;
        this.bodyType = bodyType;
        this.pointsKey = pointsKey;
    }

    String format() {
        return format;
    }

    String bodyType() {
        return bodyType;
    }

    String pointsKey() {
        return pointsKey;
    }

    /** The component for an outline such as {@code Polygon}. Only 2.4 has separate ones for physics and for overlaps. */
    String colliderType(String outline, boolean physics) {
        if (this == V3) {
            return "cc." + outline + "Collider2D";
        }
        return (physics ? "cc.Physics" : "cc.") + outline + "Collider";
    }

    /** {@code Polygon}, {@code Circle}, {@code Box} or {@code Chain}; empty for what is no 2D collider. */
    String outlineOf(String type) {
        Matcher parts = COLLIDER.matcher(type);
        return parts.matches() && (parts.group(3) != null) == (this == V3) ? parts.group(2) : "";
    }
}
