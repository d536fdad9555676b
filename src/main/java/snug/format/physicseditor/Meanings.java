package snug.format.physicseditor;

import snug.project.Body;
import snug.project.Physics;

/** What the exporters' settings mean to Snug. Each has its own words for the same things. */
final class Meanings {
    private Meanings() {}

    static Body body(Settings body, String name) {
        Body usual = Body.DYNAMIC;
        boolean dynamic = body.flag(!body.flag(false, "isStatic", "is_static", "static"), "is_dynamic", "dynamic");
        return new Body(
                dynamic ? Body.Type.DYNAMIC : Body.Type.STATIC,
                body.take(String.class, "label")
                        .filter(label -> !label.equals(name))
                        .orElse(""),
                body.amount(usual.linearDamping(), "linear_damping", "damping"),
                body.amount(usual.angularDamping(), "angular_damping", "angularDamping"),
                body.amount(usual.airFriction(), "frictionAir"),
                body.flag(true, "affected_by_gravity") ? body.number(usual.gravityScale(), "gravityScale") : 0,
                body.flag(!body.flag(true, "allows_rotation"), "fixed_rotation", "fixedRotation"),
                body.flag(false, "is_bullet", "isBullet"),
                body.amount(usual.staticFriction(), "frictionStatic"),
                // Phaser weighs a body by its fixtures alone, so this is not their density.
                body.amount(usual.statedDensity(), "density"),
                body.amount(usual.speedLimit(), "velocity_limit"),
                body.amount(usual.spinLimit(), "angular_velocity_limit"));
    }

    /** What a body sets for all its fixtures, as it does for Matter. */
    static Physics shared(Settings body) {
        Physics usual = Physics.DEFAULT;
        return usual.withFriction(body.amount(usual.friction(), "friction"))
                .withRestitution(body.amount(usual.restitution(), "restitution"))
                .withCategory(body.whole(usual.category(), "collisionFilterCategory"))
                .withMask(body.whole(usual.mask(), "collisionFilterMask"))
                .withGroup(body.whole(usual.group(), "collisionFilterGroup"));
    }

    /** Chipmunk's shapes collide when they share a layer, so its layers are both category and mask. */
    static Physics physics(Settings fixture, Physics shared) {
        return new Physics(
                fixture.flag(false, "isSensor", "is_sensor", "sensor"),
                false,
                fixture.amount(shared.density(), "density"),
                fixture.amount(shared.friction(), "friction"),
                fixture.amount(shared.restitution(), "restitution", "bounce", "elasticity"),
                fixture.whole(
                        shared.category(), "filter_categoryBits", "category_mask", "collision_categories", "layers"),
                fixture.whole(shared.mask(), "filter_maskBits", "collision_mask", "filter_collisionMask", "layers"),
                fixture.whole(shared.group(), "filter_groupIndex", "group"),
                fixture.take(Integer.class, "contact_test_mask").orElse(null));
    }

    /** Where it is a number, 0 is none. */
    static String tag(Settings fixture) {
        return fixture.take(String.class, "pe_fixture_id", "id", "label", "collision_type")
                .or(() -> fixture.take(Integer.class, "tag", "collision_type")
                        .filter(tag -> tag != 0)
                        .map(String::valueOf))
                .orElse("");
    }
}
