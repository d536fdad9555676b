package snug.stage;

import java.util.HashMap;
import java.util.Map;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.NarrowphaseCollisionData;
import org.dyn4j.world.World;
import org.dyn4j.world.listener.CollisionListenerAdapter;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;
import snug.project.Shape;

/** dyn4j's world, with one-way shapes, and with continuous collision that holds for a body of many pieces. */
final class StageWorld extends World<Body> {
    private static final double GRAVITY = 9.8;

    /** A one-way shape holds what meets it within about 75° of its up. */
    private static final double LEAST_UPWARD = 0.25;

    /** A body that moves less than this share of its radius in a step cannot get through anything. */
    private static final double SAFE_MOVE = 0.25;

    private record Meeting(Body platform, int shape, Body visitor) {}

    /** For each body that touches a one-way shape, whether it came from above. That holds until they part. */
    private Map<Meeting, Boolean> landed = new HashMap<>();

    private Map<Meeting, Boolean> landedBefore = Map.of();

    StageWorld() {
        setGravity(0, GRAVITY);
        addCollisionListener(new CollisionListenerAdapter<>() {
            @Override
            public boolean collision(NarrowphaseCollisionData<Body, BodyFixture> pair) {
                Vector2 normal = pair.getPenetration().getNormal();
                return holds(pair.getBody1(), pair.getFixture1(), pair.getBody2(), normal)
                        && holds(pair.getBody2(), pair.getFixture2(), pair.getBody1(), normal.getNegative());
            }
        });
        addTimeOfImpactListener(new TimeOfImpactListenerAdapter<>() {
            @Override
            public boolean collision(Body one, Body other) {
                return isFast(one) || isFast(other);
            }

            @Override
            public boolean collision(Body mover, BodyFixture own, Body other, BodyFixture met) {
                return !own.isSensor()
                        && !touches(mover, own, met)
                        && mayStop(other, met, mover)
                        && mayStop(mover, own, other);
            }
        });
    }

    /** dyn4j sweeps no bodies that touch anywhere, so a ball that rolls down a cup's wall could pass its bottom. */
    @Override
    public boolean isInContact(Body one, Body other) {
        return false;
    }

    @Override
    protected void detect() {
        landedBefore = landed;
        landed = new HashMap<>();
        super.detect();
    }

    private boolean isFast(Body body) {
        double move = body.getLinearVelocity().getMagnitude() * getSettings().getStepFrequency();
        return move > 0
                && body.getFixtures().stream()
                        .anyMatch(
                                fixture -> move > SAFE_MOVE * fixture.getShape().getRadius());
    }

    private boolean touches(Body body, BodyFixture own, BodyFixture other) {
        for (ContactConstraint<Body> contact : getContacts(body)) {
            if ((contact.getFixture1().equals(own) && contact.getFixture2().equals(other))
                    || (contact.getFixture1().equals(other)
                            && contact.getFixture2().equals(own))) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(Body platform, BodyFixture fixture, Body visitor, Vector2 towardVisitor) {
        if (!(fixture.getUserData() instanceof Shape shape) || !isOneWay(shape)) {
            return true;
        }
        boolean fromAbove = towardVisitor.dot(up(platform)) > LEAST_UPWARD;
        return landed.computeIfAbsent(
                        new Meeting(platform, shape.id(), visitor),
                        meeting -> landedBefore.getOrDefault(meeting, fromAbove))
                && fromAbove;
    }

    private boolean mayStop(Body platform, BodyFixture fixture, Body visitor) {
        return !(fixture.getUserData() instanceof Shape shape)
                || !isOneWay(shape)
                || (landed.getOrDefault(new Meeting(platform, shape.id(), visitor), true)
                        && platform.getLinearVelocity()
                                        .to(visitor.getLinearVelocity())
                                        .dot(up(platform))
                                < 0);
    }

    private static boolean isOneWay(Shape shape) {
        return shape.physics().oneWay() && !shape.physics().sensor();
    }

    private static Vector2 up(Body platform) {
        return platform.getWorldVector(new Vector2(0, -1));
    }
}
