package snug.stage;

import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.project.Physics;

/** Makes dyn4j's bodies. Its world has the stage's axes, y down, and is measured in metres. */
record Bodies(double pixelsPerMetre) {
    private static final Physics BALL = Physics.DEFAULT.withRestitution(0.2).withMask(-1);

    private static final Physics WALL =
            Physics.DEFAULT.withFriction(0.6).withCategory(-1).withMask(-1);

    /** Nothing else would ever stop a ball that rolls to and fro in a bowl. */
    private static final double BALL_ROLLING_DRAG = 1.5;

    /** Each of its fixtures has its {@link Shape} as user data. */
    Body prop(Actor actor, List<Fixture> fixtures) {
        Body body = new Body();
        body.setAngularDamping(0);
        for (Fixture fixture : fixtures) {
            for (Convex convex : convexes(fixture)) {
                add(body, convex, fixture.shape().physics()).setUserData(fixture.shape());
            }
        }
        snug.project.Body settings = actor.sprite().body();
        boolean dynamic = settings.type() == snug.project.Body.Type.DYNAMIC;
        body.setMass(dynamic ? MassType.NORMAL : MassType.INFINITE);
        if (dynamic && body.getMass().getMass() == 0) {
            // As in Box2D, a dynamic body with no density still falls.
            body.setMass(new Mass(new Vector2(), 1, 0));
        }
        if (dynamic) {
            apply(settings, body);
        }
        return body;
    }

    private static void apply(snug.project.Body settings, Body body) {
        // The stage is like Box2D, which has no air: only what was added to Matter's own default is felt.
        double air = Math.max(0, settings.airFriction() - snug.project.Body.STATIC.airFriction())
                * Simulation.STEPS_PER_SECOND;
        body.setLinearDamping(Math.max(0, settings.linearDamping()) + air);
        body.setAngularDamping(Math.max(0, settings.angularDamping()) + air);
        body.setGravityScale(settings.gravityScale());
        body.setBullet(settings.bullet());
        if (settings.fixedRotation()) {
            body.setMassType(MassType.FIXED_ANGULAR_VELOCITY);
        }
    }

    Body room(List<Bounds> slabs) {
        Body body = new Body();
        slabs.forEach(slab -> add(
                body,
                Geometry.createPolygon(
                        slab.ring().points().stream().map(this::metres).toArray(Vector2[]::new)),
                WALL));
        body.setMass(MassType.INFINITE);
        return body;
    }

    Body ball(Circle circle) {
        Body body = new Body();
        add(body, Geometry.createCircle(circle.radius() / pixelsPerMetre), BALL);
        body.setMass(MassType.NORMAL);
        body.setAngularDamping(BALL_ROLLING_DRAG);
        body.translate(metres(circle.centre()));
        return body;
    }

    Vector2 metres(Point pixels) {
        return new Vector2(pixels.x() / pixelsPerMetre, pixels.y() / pixelsPerMetre);
    }

    Point pixels(Vector2 metres) {
        return new Point(metres.x * pixelsPerMetre, metres.y * pixelsPerMetre);
    }

    private static BodyFixture add(Body body, Convex convex, Physics physics) {
        BodyFixture fixture = body.addFixture(convex, physics.density(), physics.friction(), physics.restitution());
        fixture.setSensor(physics.sensor());
        fixture.setFilter(
                new CategoryFilter(Integer.toUnsignedLong(physics.category()), Integer.toUnsignedLong(physics.mask())));
        return fixture;
    }

    private List<? extends Convex> convexes(Fixture fixture) {
        Vector2[] points = fixture.points().stream().map(this::metres).toArray(Vector2[]::new);
        return switch (fixture.kind()) {
            case PIECE -> List.of(Geometry.createPolygon(points));
            case CHAIN -> Geometry.createLinks(points, false);
            case LOOP -> Geometry.createLinks(points, true);
            case ROUND -> List.of(round(points[0], points[1], fixture.radius() / pixelsPerMetre));
        };
    }

    private static Convex round(Vector2 from, Vector2 to, double radius) {
        Vector2 along = from.to(to);
        Convex round = along.isZero()
                ? Geometry.createCircle(radius)
                : Geometry.createCapsule(along.getMagnitude() + 2 * radius, 2 * radius);
        round.rotate(along.getDirection());
        round.translate(from.sum(to).multiply(0.5));
        return round;
    }
}
