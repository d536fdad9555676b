package snug.format.cocos;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the two generations of Cocos Creator call things. */
enum Dialect {
    V3,
    V2;

    private static final Pattern COLLIDER = Pattern.compile("cc\\.(Physics)?(Polygon|Circle|Box|Chain)Collider(2D)?");

    String format() {
        return this == V3 ? "cocos" : "cocos2";
    }

    String bodyType() {
        return this == V3 ? "cc.RigidBody2D" : "cc.RigidBody";
    }

    String pointsKey() {
        return this == V3 ? "_points" : "points";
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
