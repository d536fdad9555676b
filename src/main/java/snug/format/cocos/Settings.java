package snug.format.cocos;

import static snug.format.cocos.CocosDocument.members;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import snug.io.JsonNode;
import snug.project.Body;
import snug.project.Physics;

/** The members of a kind of component that can be set both in Snug and in Cocos. A default never replaces a user's value. */
record Settings(JsonObject defaults) {
    static final Settings COLLIDER = new Settings(members(
            "tag", 0,
            "_group", Physics.DEFAULT.category(),
            "_density", Physics.DEFAULT.density(),
            "_sensor", false,
            "_friction", Physics.DEFAULT.friction(),
            "_restitution", Physics.DEFAULT.restitution()));
    static final Settings BODY = new Settings(of(Body.STATIC));

    static JsonObject of(Body body) {
        return members(
                "_linearDamping", body.linearDamping(),
                "_angularDamping", body.angularDamping(),
                "_gravityScale", body.gravityScale(),
                "_fixedRotation", body.fixedRotation(),
                "bullet", body.bullet());
    }

    static Body body(JsonNode component) {
        return Body.of(Components.BODY_TYPES.get(Components.bodyType(component)))
                .withLinearDamping(Math.max(0, component.number("_linearDamping", 0)))
                .withAngularDamping(Math.max(0, component.number("_angularDamping", 0)))
                .withGravityScale(component.number("_gravityScale", 1))
                .withFixedRotation(component.flag("_fixedRotation", false))
                .withBullet(component.flag("bullet", false));
    }

    /** The members that any of these components has at another value than the default. */
    List<String> setIn(List<JsonObject> components) {
        return defaults.keySet().stream()
                .filter(member -> components.stream()
                        .anyMatch(component -> !value(component, member).equals(defaults.get(member))))
                .toList();
    }

    /** What is set in a component, but not by Snug. */
    List<String> usersIn(JsonNode component) {
        List<String> snugs = NameMark.of(component).map(NameMark::settings).orElse(List.of());
        return setIn(List.of(component.element().getAsJsonObject())).stream()
                .filter(member -> !snugs.contains(member))
                .toList();
    }

    JsonElement value(JsonObject component, String member) {
        return component.has(member) ? component.get(member) : defaults.get(member);
    }
}
