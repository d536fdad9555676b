package snug.stage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.project.Stage;

/** The stage's physics, in fixed steps. It changes nothing in the project. For one thread at a time. */
public final class Simulation {
    public static final int STEPS_PER_SECOND = 60;

    /** Beyond this many, each new ball replaces the oldest. */
    public static final int MOST_BALLS = 300;

    /** How far below everything else, in pixels, a body has fallen off the stage. */
    private static final double DROP = 1500;

    private record Member(Actor actor, List<Fixture> fixtures, Body body) {
        boolean is(snug.project.Body.Type type) {
            return actor.sprite().body().type() == type;
        }
    }

    private final StageWorld world = new StageWorld();
    private final Bodies bodies;
    private final Map<Integer, Member> members = new LinkedHashMap<>();
    private final Deque<Body> balls = new ArrayDeque<>();
    private double bottom = DROP;
    private List<Bounds> slabs = List.of();
    private Body room = new Body();

    public Simulation(double pixelsPerMetre) {
        bodies = new Bodies(pixelsPerMetre);
    }

    /**
     * Takes in edits, and leaves alone whatever they did not touch. While {@code playing}, a kinematic prop travels to
     * its new place during the next step, and so pushes what is in its way.
     */
    public void arrange(List<Actor> actors, Fixtures.Made fixtures, boolean playing) {
        Map<Integer, Member> before = new HashMap<>(members);
        members.clear();
        boolean changed = false;
        for (Actor actor : actors) {
            Member old = before.remove(actor.id());
            Member member = member(actor, fixtures.of(actor), old, playing);
            members.put(actor.id(), member);
            changed |= !member.equals(old);
        }
        before.values().forEach(gone -> world.removeBody(gone.body()));
        if (changed || !before.isEmpty()) {
            bottom = DROP + (actors.isEmpty() ? 0 : Actor.around(actors).maxY());
            world.getBodies().forEach(body -> body.setAtRest(false));
            world.setUpdateRequired(true);
        }
    }

    /** Puts these in place of the floor and walls. */
    public void enclose(List<Bounds> wanted) {
        if (!wanted.equals(slabs)) {
            slabs = wanted;
            world.removeBody(room);
            room = bodies.room(slabs);
            world.addBody(room);
            world.getBodies().forEach(body -> body.setAtRest(false));
        }
    }

    /** Adds a ball, with a velocity in pixels a second. */
    public void addBall(Circle circle, Point velocity) {
        // One that started inside a collider would look like a snag.
        if (world.getBodies().stream().anyMatch(body -> body.contains(bodies.metres(circle.centre())))) {
            return;
        }
        if (balls.size() == MOST_BALLS) {
            world.removeBody(balls.removeFirst());
        }
        Body ball = bodies.ball(circle);
        ball.setLinearVelocity(bodies.metres(velocity));
        balls.add(ball);
        world.addBody(ball);
    }

    public void step() {
        members.values().stream()
                .filter(member -> member.is(snug.project.Body.Type.KINEMATIC))
                .forEach(this::steer);
        world.step(1);
        balls.removeIf(ball -> hasFallen(ball) && world.removeBody(ball));
        members.values().stream()
                .map(Member::body)
                .filter(body -> body.isDynamic() && hasFallen(body))
                .forEach(body -> body.setEnabled(false));
    }

    public Moment moment() {
        Map<Stage.Prop, Stage.Prop> moved = new HashMap<>();
        List<Moment.Contact> contacts = new ArrayList<>();
        for (Member member : members.values()) {
            Stage.Prop prop = member.actor().prop();
            var place = member.body().getTransform();
            if (member.is(snug.project.Body.Type.DYNAMIC)) {
                moved.put(
                        prop,
                        prop.at(bodies.pixels(place.getTranslation()))
                                .posed(prop.pose().withDegrees(Math.toDegrees(place.getRotationAngle()))));
            }
            world.getContacts(member.body()).forEach(touch -> addContacts(member.body(), touch, contacts));
        }
        return new Moment(moved, balls.stream().map(this::ball).toList(), contacts);
    }

    private Member member(Actor actor, List<Fixture> fixtures, @Nullable Member old, boolean playing) {
        boolean sameBody = old != null
                && old.actor().sprite().body().equals(actor.sprite().body())
                && old.fixtures().equals(fixtures);
        Body body = old != null && sameBody ? old.body() : bodies.prop(actor, fixtures);
        Member member = new Member(actor, fixtures, body);
        boolean placedAnew = old == null
                || !old.is(actor.sprite().body().type())
                || !old.actor().prop().equals(actor.prop());
        if (old != null && !sameBody) {
            body.getTransform().set(old.body().getTransform());
            world.removeBody(old.body());
        }
        if (placedAnew && !(sameBody && playing && member.is(snug.project.Body.Type.KINEMATIC))) {
            place(body, actor.prop());
        }
        if (!sameBody && !fixtures.isEmpty()) {
            world.addBody(body);
        }
        return member;
    }

    private void place(Body body, Stage.Prop prop) {
        body.getTransform().setRotation(Math.toRadians(prop.pose().degrees()));
        body.getTransform().setTranslation(bodies.metres(prop.position()));
        body.getPreviousTransform().set(body.getTransform());
        body.setLinearVelocity(0, 0);
        body.setAngularVelocity(0);
        body.setEnabled(true);
    }

    /** A body turns about its centre of mass, so it is that which must head for its place. */
    private void steer(Member member) {
        Body body = member.body();
        Point centre = member.actor().bodyPlaced().apply(bodies.pixels(body.getLocalCenter()));
        Vector2 way = body.getWorldCenter().to(bodies.metres(centre));
        double turn = Math.IEEEremainder(
                Math.toRadians(member.actor().prop().pose().degrees())
                        - body.getTransform().getRotationAngle(),
                2 * Math.PI);
        boolean there = way.getMagnitude() + Math.abs(turn) < 1e-9;
        body.setLinearVelocity(way.multiply(there ? 0 : STEPS_PER_SECOND));
        body.setAngularVelocity(there ? 0 : turn * STEPS_PER_SECOND);
        if (!there) {
            body.setAtRest(false);
        }
    }

    private boolean hasFallen(Body body) {
        return bodies.pixels(body.getWorldCenter()).y()
                > Math.max(bottom, slabs.isEmpty() ? bottom : slabs.get(0).maxY());
    }

    private Moment.Ball ball(Body body) {
        double radius = body.getFixture(0).getShape().getRadius() * bodies.pixelsPerMetre();
        return new Moment.Ball(new Circle(bodies.pixels(body.getWorldCenter()), radius), body.isAtRest());
    }

    private void addContacts(Body prop, ContactConstraint<Body> touch, List<Moment.Contact> contacts) {
        // dyn4j's normal leads from the second body to the first.
        double side = touch.getBody1().equals(prop) ? -1 : 1;
        Point normal = new Point(touch.getNormal().x, touch.getNormal().y).times(side);
        touch.getContacts()
                .forEach(point ->
                        contacts.add(new Moment.Contact(bodies.pixels(point.getPoint()), normal, touch.isSensor())));
    }
}
