package snug.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.project.Project;

/** The stage's floor and two walls, which catch what falls. */
public final class Room {
    /** In sprites of the project's usual size. */
    private static final double HEIGHT = 3;

    private static final double LEAST_HEIGHT = 160;
    private static final double SHAPE = 1.5;
    private static final double THICKNESS = 0.05;

    private Room() {}

    /** An empty stage has one that suits the project's sprites. */
    public static Optional<Bounds> of(Project project) {
        if (!project.stage().props().isEmpty()) {
            return Optional.ofNullable(project.stage().room());
        }
        int[] sides = project.sprites().stream()
                .mapToInt(sprite -> Math.max(sprite.art().width(), sprite.art().height()))
                .sorted()
                .toArray();
        double half = Math.ceil(Math.max(LEAST_HEIGHT, sides.length == 0 ? 0 : HEIGHT * sides[sides.length / 2]) / 2);
        return Optional.of(new Bounds(-SHAPE * half, -half, SHAPE * half, half));
    }

    /** With a room that holds every prop, and is no smaller than {@code least}. */
    public static Project aroundProps(Project project, Optional<Bounds> least) {
        Bounds props = Actor.around(Actor.all(project));
        Bounds wanted = least.orElseGet(() -> props.grown(Math.max(props.width(), props.height()) / 4));
        return project.withStage(project.stage()
                .withRoom(Bounds.around(Stream.of(props, wanted)
                        .flatMap(box -> box.ring().points().stream())
                        .map(corner -> corner.rounded(0))
                        .toList())));
    }

    /** The floor, and then the walls. */
    public static List<Bounds> slabs(Bounds room) {
        Bounds outer = room.grown(THICKNESS * Math.max(room.height(), LEAST_HEIGHT));
        return List.of(
                new Bounds(outer.minX(), room.maxY(), outer.maxX(), outer.maxY()),
                new Bounds(outer.minX(), room.minY(), room.minX(), outer.maxY()),
                new Bounds(room.maxX(), room.minY(), outer.maxX(), outer.maxY()));
    }

    /** Around all that is on the stage. */
    public static Bounds extent(Project project) {
        return Bounds.around(Stream.concat(
                        of(project).stream().flatMap(room -> slabs(room).stream()),
                        Actor.all(project).stream().map(Actor::bounds))
                .flatMap(box -> box.ring().points().stream())
                .toList());
    }
}
