package snug.ui.stage;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Physics;
import snug.project.Role;
import snug.stage.Actor;
import snug.stage.Fixture;
import snug.stage.Moment;
import snug.stage.Overlap;
import snug.stage.Playback;
import snug.stage.Room;
import snug.ui.canvas.ArtPainter;
import snug.ui.canvas.Pen;
import snug.ui.kit.BitImages;
import snug.ui.kit.Theme;

/** Paints one frame of the stage. */
final class StagePainter {
    private static final Color GUIDE = Color.gray(0.5, 0.13);
    private static final Color WALL = Color.web("#6b7587");
    private static final Color BALL = Color.web("#ffcf4a");
    private static final Color RESTING_BALL = Color.web("#e8a33a");
    private static final Color INK = Color.web("#2b2140");
    private static final Color SENSOR = Color.web("#19c8ff");
    private static final Color FOOTPRINT = Color.web("#35d07f");
    private static final double SEE_THROUGH = 0.25;
    private static final double LEAST_GRID_GAP = 24;
    private static final double NORMAL_LENGTH = 8;

    private final GraphicsContext g;
    private final Transform view;
    private final Pen pen;
    private final StageState state;

    StagePainter(GraphicsContext g, Transform view, StageState state) {
        this.g = g;
        this.view = view;
        this.state = state;
        pen = new Pen(g, view);
    }

    static Color desk() {
        return Color.web(Theme.current().get() == Theme.DARK ? "#232a38" : "#eef1f5");
    }

    void paint(ArtPainter art) {
        g.clearRect(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
        g.setFill(desk());
        g.fillRect(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
        grid();
        Room.of(state.editor.project())
                .ifPresent(room -> Room.slabs(room)
                        .forEach(slab -> pen.begin().ring(slab.ring()).fill(WALL)));
        Bounds visible = Pen.visible(g, view);
        List<Actor> actors = state.order().actors().stream()
                .filter(actor -> actor.bounds().intersects(visible))
                .toList();
        actors.forEach(actor -> art(actor, art));
        Playback.Shown shown = state.clock.shown();
        if (state.colliders.get()) {
            actors.forEach(actor -> fixtures(actor, shown.fixtures().of(actor)));
        }
        state.meetings().forEach(this::meeting);
        if (state.isIsometric()) {
            actors.forEach(this::footprint);
        }
        shown.moment().balls().forEach(this::ball);
        if (state.contacts.get()) {
            shown.moment().contacts().forEach(this::contact);
        }
        state.selected().ifPresent(this::selection);
    }

    private void grid() {
        Transform toStage = state.isIsometric() ? state.ground().toScreen() : Transform.IDENTITY;
        Transform toScreen = toStage.then(view);
        Bounds seen = Pen.visible(g, toScreen);
        double gap = Math.pow(2, Math.ceil(Math.log(LEAST_GRID_GAP / toScreen.scale()) / Math.log(2)));
        Pen lines = new Pen(g, toScreen);
        for (double x = Math.ceil(seen.minX() / gap) * gap; x < seen.maxX(); x += gap) {
            lines.begin()
                    .path(List.of(new Point(x, seen.minY()), new Point(x, seen.maxY())), false)
                    .stroke(GUIDE, 1);
        }
        for (double y = Math.ceil(seen.minY() / gap) * gap; y < seen.maxY(); y += gap) {
            lines.begin()
                    .path(List.of(new Point(seen.minX(), y), new Point(seen.maxX(), y)), false)
                    .stroke(GUIDE, 1);
        }
    }

    /** To show a cut, what this actor hides is painted over with the desk, and the actor itself only faintly. */
    private void art(Actor actor, ArtPainter art) {
        List<Meetings.Meeting> hidden = state.occlusion.get() != StageState.Occlusion.CUT
                ? List.of()
                : state.meetings().stream()
                        .filter(meeting -> meeting.overlap().other().id() == actor.id()
                                && !meeting.overlap().shared().solid().isEmpty())
                        .toList();
        hidden.forEach(this::sharedPixels);
        g.setGlobalAlpha(hidden.isEmpty() ? 1 : SEE_THROUGH);
        art.paint(g, actor.sprite().art().source(), actor.placed().then(view));
        g.setGlobalAlpha(1);
    }

    private void fixtures(Actor actor, List<Fixture> fixtures) {
        Pen body = new Pen(g, actor.bodyPlaced().then(view));
        for (Fixture fixture : fixtures) {
            Physics physics = fixture.shape().physics();
            body.begin()
                    .path(fixture.border(), fixture.kind() != Fixture.Kind.CHAIN)
                    .stroke(
                            (physics.sensor() ? SENSOR : Pen.colourOf(Role.SOLID)).deriveColor(0, 1, 1, 0.75),
                            fixture.hasInside() ? 1 : 2,
                            physics.oneWay() ? new double[] {5, 4} : new double[0]);
        }
    }

    private void meeting(Meetings.Meeting meeting) {
        if (state.occlusion.get() != StageState.Occlusion.CUT) {
            sharedPixels(meeting);
        }
        if (!state.overlaps.get()) {
            return;
        }
        Overlap overlap = meeting.overlap();
        pen.begin();
        meeting.sharedColliders().forEach(area -> area.rings().forEach(pen::ring));
        if (overlap.verdict() == Overlap.Verdict.FALSE_HIT) {
            pen.fill(Meetings.FALSE_HIT);
        }
        pen.stroke(Pen.SHADE, 3).stroke(Color.WHITE, 1.2);
        if (overlap.verdict() != Overlap.Verdict.AGREE) {
            Point at = meeting.sharedColliders().stream()
                    .map(area -> area.outline().bounds().centre())
                    .findFirst()
                    .orElseGet(overlap.shared()::first);
            pen.begin().circle(view.apply(at), 16).stroke(Pen.SHADE, 5).stroke(Meetings.colour(overlap.verdict()), 3);
        }
    }

    private void sharedPixels(Meetings.Meeting meeting) {
        BitImages.paint(g, meeting.picture(), meeting.overlap().shared().bounds(), view);
    }

    private void footprint(Actor actor) {
        boolean clashing = state.order().clashing().contains(actor.id());
        if (clashing || state.footprints.get()) {
            Color colour = clashing ? Pen.AMBER : FOOTPRINT;
            pen.begin()
                    .ring(state.ground().corners(actor))
                    .fill(colour.deriveColor(0, 1, 1, 0.3))
                    .stroke(colour, 1.5);
        }
    }

    private void ball(Moment.Ball ball) {
        Point at = view.apply(ball.circle().centre());
        double radius = ball.circle().radius() * view.scale();
        pen.dot(at, radius, false, INK)
                .dot(at, Math.max(0.8 * radius, radius - 1.5), false, ball.resting() ? RESTING_BALL : BALL);
    }

    private void contact(Moment.Contact contact) {
        Color colour = contact.sensor() ? SENSOR : Meetings.MISS;
        Point tip = contact.at().plus(contact.normal().times(NORMAL_LENGTH / view.scale()));
        pen.begin().path(List.of(contact.at(), tip), false).stroke(colour, 1.5);
        pen.dot(view.apply(contact.at()), 2.5, false, colour);
    }

    private void selection(Actor actor) {
        pen.begin().path(actor.corners().points(), true).stroke(Pen.BLUE, 1, 4, 3);
        pen.begin()
                .cross(view.apply(actor.prop().position()), 6)
                .stroke(Pen.SHADE, 3)
                .stroke(Color.WHITE, 1);
        for (Handle handle : Handle.of(actor, state, view)) {
            boolean square = handle.kind() != Handle.Kind.TURN;
            Point at = view.apply(handle.at());
            pen.dot(at, square ? 5 : 6, square, Color.WHITE)
                    .dot(at, square ? 4 : 5, square, handle.kind() == Handle.Kind.FOOTPRINT ? FOOTPRINT : Pen.BLUE);
        }
    }
}
