package snug.stage;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import snug.collider.ArtAccess;
import snug.collider.Part;
import snug.collider.Placement;
import snug.format.Export;
import snug.format.Format;
import snug.format.Formats;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.Layer;
import snug.project.PieceSettings;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.workflow.export.Exporter;

/** Gets each prop's fixtures from the export code, so that the stage tries the very pieces that the game gets. */
public final class Fixtures {
    /** Everything that the pieces depend on. */
    private record Key(Sprite sprite, Pose scale, PieceSettings pieces, Format format, ExportOptions options) {}

    /** A sprite's fixtures, and why some or all of its shapes have none. */
    private record Cut(List<Fixture> fixtures, List<Message> refusals) {}

    /** The fixtures of each prop, by its id. The notes name the shapes that are left out. */
    public record Made(Map<Integer, List<Fixture>> byProp, List<Message> notes) {
        public static final Made NONE = new Made(Map.of(), List.of());

        public List<Fixture> of(Actor actor) {
            return byProp.getOrDefault(actor.id(), List.of());
        }
    }

    private final ArtAccess art;
    private final List<Format> formats = Formats.all();
    private Map<Key, Cut> known = Map.of();

    public Fixtures(ArtAccess art) {
        this.art = art;
    }

    /** Cuts only what has changed since the last call, and gives the same lists again for the rest. */
    public Made of(Project project) {
        Map<Key, Cut> used = new HashMap<>();
        Map<Integer, List<Fixture>> byProp = new HashMap<>();
        Set<Message> notes = new LinkedHashSet<>();
        for (Actor actor : Actor.all(project)) {
            Cut cut = used.computeIfAbsent(
                    key(project, actor), key -> Objects.requireNonNullElseGet(known.get(key), () -> cut(key)));
            byProp.put(actor.id(), cut.fixtures());
            notes.addAll(cut.refusals());
        }
        known = used;
        return new Made(byProp, List.copyOf(notes));
    }

    /** The first target that writes the sprite as a body decides; without one, the JSON's defaults do. */
    private Key key(Project project, Actor actor) {
        Sprite sprite = actor.sprite().withFootprint(null);
        Pose scale = actor.prop().pose().withDegrees(0);
        return project.targets().stream()
                .filter(target -> target.options().style() != ExportOptions.Style.CLICK_AREA)
                .filter(target -> target.sprites() == null || target.sprites().contains(sprite.id()))
                .flatMap(target -> format(target.format())
                        .map(format -> new Key(sprite, scale, project.pieces(), format, target.options())))
                .findFirst()
                .orElseGet(() -> new Key(
                        sprite,
                        scale,
                        project.pieces(),
                        format(Formats.DEFAULT).findFirst().orElseThrow(),
                        ExportOptions.DEFAULT));
    }

    private Stream<Format> format(String name) {
        return formats.stream().filter(format -> format.name().equals(name));
    }

    private Cut cut(Key key) {
        Layer collider = key.sprite().collider();
        Sprite valid = key.sprite()
                .withPose(key.scale())
                .withLayer(collider.withShapes(collider.shapes().stream()
                        .filter(shape -> shape.form().faults().isEmpty())
                        .toList()));
        Project alone = Project.EMPTY.withPieces(key.pieces()).withSprites(List.of(valid));
        Export export = new Export(key.format(), alone, key.options(), Path.of(""), false, art);
        Placement placement = Placement.of(
                valid, Placement.origin(valid, export.origin()), export.yAxis(), export.pixelsPerUnit(), true);
        Transform toBody = placement.transform().inverse().then(valid.posed());
        Report report = new Report();
        Exporter.refusal(key.sprite()).ifPresent(report::fail);
        List<Fixture> fixtures = report.attempt(
                        valid.art().source().image(),
                        () -> export.collider(valid, placement).parts().stream()
                                .flatMap(part -> fixtures(part, toBody))
                                .toList())
                .orElse(List.of());
        return new Cut(fixtures, report.failures());
    }

    private static Stream<Fixture> fixtures(Part part, Transform toBody) {
        Shape shape = part.shape();
        if (part instanceof Part.Solid solid) {
            return solid.pieces().stream().map(ring -> piece(shape, ring, toBody));
        }
        if (part instanceof Part.Rectangle rectangle) {
            return Stream.of(piece(shape, rectangle.box().ring(), toBody));
        }
        if (part instanceof Part.Chain chain) {
            List<Point> points = chain.points().stream().map(toBody::apply).toList();
            return Stream.of(new Fixture(shape, chain.closed() ? Fixture.Kind.LOOP : Fixture.Kind.CHAIN, points, 0));
        }
        Capsule round = part instanceof Part.Disc disc
                ? new Capsule(
                        disc.circle().centre(),
                        disc.circle().centre(),
                        disc.circle().radius())
                : ((Part.Pill) part).capsule();
        List<Point> ends = List.of(toBody.apply(round.from()), toBody.apply(round.to()));
        return Stream.of(new Fixture(shape, Fixture.Kind.ROUND, ends, round.radius() * toBody.scale()));
    }

    private static Fixture piece(Shape shape, Ring ring, Transform toBody) {
        return new Fixture(
                shape, Fixture.Kind.PIECE, ring.map(toBody::apply).wound(true).points(), 0);
    }
}
