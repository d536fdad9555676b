package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import snug.format.tiled.TileObject.Property;
import snug.io.Numbers;
import snug.io.Words;
import snug.project.Body;
import snug.project.Physics;

/** A shape's physics and its body's settings, as an object's custom properties. */
record TileProperties(Path file, Map<String, Property> properties) {
    /** Those that differ from the defaults, and Snug's mark. */
    static Map<String, Property> of(Physics physics, Body body) {
        Map<String, Property> properties = all(physics, body);
        properties.entrySet().removeAll(all(Physics.DEFAULT, Body.STATIC).entrySet());
        properties.put(TileObject.MARK, flag(true));
        return properties;
    }

    /** Each setting comes from the first object that has it. */
    static Body body(Path file, List<TileObject> objects) {
        Map<String, Property> merged = new TreeMap<>();
        objects.forEach(object -> object.properties().forEach(merged::putIfAbsent));
        return new TileProperties(file, merged).body();
    }

    Physics physics() {
        Physics plain = Physics.DEFAULT;
        return new Physics(
                isOn("sensor"),
                isOn("oneWay"),
                Math.max(0, number("density", plain.density())),
                Math.max(0, number("friction", plain.friction())),
                Math.max(0, number("restitution", plain.restitution())),
                (int) (long) number("category", plain.category()),
                (int) (long) number("mask", plain.mask()));
    }

    private Body body() {
        Body plain = Body.STATIC;
        return plain.withType(Words.choice(Body.Type.class, text("body")).orElse(plain.type()))
                .withLabel(text("bodyLabel"))
                .withLinearDamping(Math.max(0, number("linearDamping", plain.linearDamping())))
                .withAngularDamping(Math.max(0, number("angularDamping", plain.angularDamping())))
                .withAirFriction(Math.max(0, number("airFriction", plain.airFriction())))
                .withGravityScale(number("gravityScale", plain.gravityScale()))
                .withFixedRotation(isOn("fixedRotation"))
                .withBullet(isOn("bullet"));
    }

    private static Map<String, Property> all(Physics physics, Body body) {
        Map<String, Property> all = new TreeMap<>();
        all.put("sensor", flag(physics.sensor()));
        all.put("oneWay", flag(physics.oneWay()));
        all.put("density", decimal(physics.density()));
        all.put("friction", decimal(physics.friction()));
        all.put("restitution", decimal(physics.restitution()));
        all.put("category", new Property("int", String.valueOf(physics.category())));
        all.put("mask", new Property("int", String.valueOf(physics.mask())));
        all.put("body", new Property("", Words.of(body.type())));
        all.put("bodyLabel", new Property("", body.label()));
        all.put("linearDamping", decimal(body.linearDamping()));
        all.put("angularDamping", decimal(body.angularDamping()));
        all.put("airFriction", decimal(body.airFriction()));
        all.put("gravityScale", decimal(body.gravityScale()));
        all.put("fixedRotation", flag(body.fixedRotation()));
        all.put("bullet", flag(body.bullet()));
        return all;
    }

    private static Property flag(boolean value) {
        return new Property("bool", String.valueOf(value));
    }

    private static Property decimal(double value) {
        return new Property("float", Numbers.text(value));
    }

    private boolean isOn(String name) {
        return flag(true).equals(properties.get(name));
    }

    private String text(String name) {
        Property property = properties.get(name);
        return property == null ? "" : property.value();
    }

    private double number(String name, double absent) {
        Property property = properties.get(name);
        return property != null && Set.of("float", "int").contains(property.type())
                ? Numbers.parse(file, name, property.value())
                : absent;
    }
}
