package snug.format.json;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.io.JsonText;
import snug.project.Body;

/** A body's settings, apart from its type, by the names that Snug's own formats give them. */
public final class BodyFields {
    public static final Map<String, @Nullable Object> DEFAULTS = all(Body.STATIC);

    private BodyFields() {}

    /** Those that are not at their default. */
    public static Map<String, @Nullable Object> of(Body body) {
        Map<String, @Nullable Object> fields = all(body);
        fields.entrySet().removeAll(DEFAULTS.entrySet());
        return fields;
    }

    private static Map<String, @Nullable Object> all(Body body) {
        return JsonText.object(
                "label", body.label(),
                "linearDamping", body.linearDamping(),
                "angularDamping", body.angularDamping(),
                "airFriction", body.airFriction(),
                "gravityScale", body.gravityScale(),
                "fixedRotation", body.fixedRotation(),
                "bullet", body.bullet(),
                "staticFriction", body.staticFriction(),
                "speedLimit", body.speedLimit(),
                "spinLimit", body.spinLimit());
    }
}
