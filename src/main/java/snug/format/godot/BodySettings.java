package snug.format.godot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snug.collider.Part;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Body;
import snug.project.Physics;
import snug.project.Vertex;

/** Gives bodies their layers, material, mass and motion. What the user set in Godot stays. */
final class BodySettings {
    private static final String MATERIAL = "physics_material_override";
    private static final String MASS = "mass";
    private static final double LEAST_MASS = 0.01;
    /** In pixels: a centre of mass this near the origin is as good as on it. */
    private static final double NEAR_ORIGIN = 1;
    /** Few enough that Godot keeps them all when it saves. */
    private static final MathContext INERTIA_DIGITS = new MathContext(5);

    private final FileEdit edit;
    private final Given given;
    private final Materials materials;

    BodySettings(FileEdit edit, Node root) {
        this.edit = edit;
        given = edit.given();
        materials = new Materials(edit);
        root.subtree()
                .filter(node -> Given.madeBySnug(node) && given.isUntouched(node, MATERIAL))
                .forEach(node -> node.get(MATERIAL).ifPresent(materials::reuse));
    }

    /** Godot has layers and a material for a whole body, not for each shape, so the first shape's count. */
    void setSurface(Node holder, List<Part> parts) {
        List<Physics> all = parts.stream()
                .map(part -> part.shape().physics())
                .map(physics -> physics.withSensor(false).withOneWay(false).withDensity(1))
                .distinct()
                .toList();
        Physics physics = all.get(0);
        if (!Given.madeBySnug(holder)) {
            if (!all.equals(List.of(Physics.DEFAULT))) {
                edit.note(Message.of("%s keeps its own layers and material", holder.name()));
            }
            return;
        }
        if (all.size() > 1) {
            edit.note(Message.of(
                    "Godot has one set of layers and one material for all of %s, so those of its first shape count",
                    holder.name()));
        }
        boolean rigid = holder.type().equals(BodyNodes.RIGID);
        boolean hasMaterial = rigid || holder.type().equals(BodyNodes.STATIC);
        if (!hasMaterial && (physics.friction() != Physics.DEFAULT.friction() || physics.restitution() != 0)) {
            edit.note(Message.of("a %s has no friction or restitution", holder.type()));
        }
        if (rigid && parts.stream().anyMatch(Part.Chain.class::isInstance)) {
            edit.note(Message.of(
                    "chains are hollow, and hardly collide on a body that falls, as %s does", holder.name()));
        }
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("collision_layer", Integer.toUnsignedString(physics.category()));
        settings.put("collision_mask", Integer.toUnsignedString(physics.mask()));
        settings.put(MATERIAL, hasMaterial ? materials.reference(physics) : "");
        given.update(holder, settings);
    }

    void setMotion(Node body, Body wanted) {
        Body motion = body.type().equals(BodyNodes.RIGID) ? wanted : Body.STATIC;
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("gravity_scale", Value.real(motion.gravityScale()));
        settings.put(
                edit.dialect().pick("mode", "lock_rotation"),
                motion.fixedRotation() ? edit.dialect().pick("2", "true") : "");
        // Casting a ray: in Godot 4 a body that casts its shape still passes through walls.
        settings.put("continuous_cd", motion.bullet() ? "1" : "");
        settings.put(Given.LABEL, wanted.label());
        given.update(body, settings);
        setDamping(body, "linear_damp", motion.linearDamping());
        setDamping(body, "angular_damp", motion.angularDamping());
    }

    /**
     * Godot takes each shape's mass to lie at its node's origin, which for a polygon is the pivot. The user's own body keeps
     * its mass, and gets a centre only if these are all of its shapes.
     */
    void setWeight(Node body, List<Part> parts, boolean allShapes) {
        boolean rigid = body.type().equals(BodyNodes.RIGID) && !parts.isEmpty();
        Weight weight = Weight.of(rigid ? parts : List.of());
        boolean made = Given.madeBySnug(body);
        if (made) {
            double metre = edit.export().pixelsPerMetre();
            double mass = Math.max(LEAST_MASS, Numbers.rounded(weight.mass() / (metre * metre), 3));
            given.update(body, Map.of(MASS, rigid ? Value.real(mass) : ""));
        }
        if (edit.dialect() == Dialect.GODOT_3) {
            if (weight.centre().length() > NEAR_ORIGIN && !body.text("mode").equals("2")) {
                edit.note(
                        Message.of("Godot 3 turns %s about its origin, which is not its centre of mass", body.name()));
            }
            return;
        }
        boolean weighed = weight.mass() > 0 && (made || allShapes);
        // Godot refuses a centre that comes before its mode.
        Map<String, String> centre = new LinkedHashMap<>();
        centre.put("center_of_mass_mode", weighed ? "1" : "");
        centre.put("center_of_mass", weighed ? Value.vector(weight.centre().rounded(Vertex.DECIMALS)) : "");
        if (centre.keySet().stream().allMatch(key -> given.isUntouched(body, key))) {
            given.update(body, centre);
        }
        if (made && given.isUntouched(body, "inertia")) {
            double mass = body.get(MASS)
                    .filter(Value::isNumber)
                    .map(value -> Double.valueOf(value.raw()))
                    .orElse(1.0);
            double inertia = new BigDecimal(mass * weight.spread(), INERTIA_DIGITS).doubleValue();
            given.update(body, Map.of("inertia", Value.real(inertia)));
        }
    }

    /** Godot 4 would add the project's own damping to it, unless its mode is Replace. */
    private void setDamping(Node body, String key, double damping) {
        given.update(body, Map.of(key, damping == 0 ? "" : Value.real(damping)));
        if (edit.dialect() == Dialect.GODOT_4 && given.isUntouched(body, key)) {
            given.update(body, Map.of(key + "_mode", damping == 0 ? "" : "1"));
        }
    }
}
