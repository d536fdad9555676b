package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.unless;

import org.jspecify.annotations.Nullable;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.project.Body;

/** A body in the project file: its type in the owner's "body", and the rest in its "bodySettings". */
final class BodyJson {
    private static final Body USUAL = Body.STATIC;

    private BodyJson() {}

    static @Nullable Object settings(Body body) {
        return body.equals(Body.of(body.type()))
                ? null
                : object(
                        "label",
                        unless(USUAL.label(), body.label()),
                        "linearDamping",
                        unless(USUAL.linearDamping(), body.linearDamping()),
                        "angularDamping",
                        unless(USUAL.angularDamping(), body.angularDamping()),
                        "airFriction",
                        unless(USUAL.airFriction(), body.airFriction()),
                        "gravityScale",
                        unless(USUAL.gravityScale(), body.gravityScale()),
                        "fixedRotation",
                        unless(false, body.fixedRotation()),
                        "bullet",
                        unless(false, body.bullet()),
                        "staticFriction",
                        unless(USUAL.staticFriction(), body.staticFriction()),
                        "statedDensity",
                        unless(USUAL.statedDensity(), body.statedDensity()),
                        "speedLimit",
                        unless(USUAL.speedLimit(), body.speedLimit()),
                        "spinLimit",
                        unless(USUAL.spinLimit(), body.spinLimit()));
    }

    static Body read(JsonNode owner) {
        Body.Type type = JsonParts.choice(owner, "body", USUAL.type());
        return owner.find("bodySettings")
                .map(node -> new Body(
                        type,
                        node.text("label", USUAL.label()),
                        number(node, "linearDamping", USUAL.linearDamping()),
                        number(node, "angularDamping", USUAL.angularDamping()),
                        number(node, "airFriction", USUAL.airFriction()),
                        number(node, "gravityScale", USUAL.gravityScale()),
                        node.flag("fixedRotation", false),
                        node.flag("bullet", false),
                        number(node, "staticFriction", USUAL.staticFriction()),
                        number(node, "statedDensity", USUAL.statedDensity()),
                        number(node, "speedLimit", USUAL.speedLimit()),
                        number(node, "spinLimit", USUAL.spinLimit())))
                .orElse(Body.of(type));
    }

    private static double number(JsonNode node, String name, double absent) {
        return node.find(name)
                .map(value -> JsonParts.within(value, -Limits.COORDINATE, Limits.COORDINATE))
                .orElse(absent);
    }
}
