package snug.derive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.image.AlphaMap;
import snug.image.ArtSource;
import snug.io.Message;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Subject;
import snug.project.retrace.OwnGrowth;
import snug.project.retrace.Retrace;
import snug.trace.Defaults;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Speck;

/** Makes a layer's shapes from its recipe and its art: pixels to mask to exact outline to shapes, with hand edits kept. */
public final class Tracer {
    /** What a layer is traced from. {@code offset} leads from the sprite's pixels to those of {@code alpha}. */
    private record Canvas(Object identity, AlphaMap alpha, Point offset) {
        Layer placed(Layer layer) {
            return layer.shifted(offset);
        }

        /** The layer with the shapes that were made for it here. */
        Retrace.Result takenBack(Layer layer, Retrace.Result made) {
            return new Retrace.Result(
                    layer.withShapes(made.layer().shifted(offset.times(-1)).shapes()), made.notes());
        }

        List<Polygon> takenBack(List<Polygon> areas) {
            return offset.equals(Point.ORIGIN)
                    ? areas
                    : areas.stream()
                            .map(area -> area.map(point -> point.minus(offset)))
                            .toList();
        }
    }

    private final ArtLibrary library;

    public Tracer(ArtLibrary library) {
        this.library = library;
    }

    /** One of the sprite's layers, fitted to the art as it is now. The notes do not name the sprite. */
    public Retrace.Result traced(Project project, Sprite sprite, Layer layer) {
        Canvas canvas = canvas(project, sprite, layer);
        Layer placed = canvas.placed(layer);
        Retrace.Result result = OwnGrowth.mayApply(layer)
                ? OwnGrowth.of(
                        placed,
                        outline(canvas, layer),
                        outline(canvas, layer.withSettings(layer.settings().withGrow(0))))
                : Retrace.of(placed, outline(canvas, layer));
        return withRemarks(canvas.takenBack(layer, result), sprite);
    }

    /** The exact outline that the layer follows, in the sprite's pixels. */
    public List<Polygon> outline(Project project, Sprite sprite, Layer layer) {
        Canvas canvas = canvas(project, sprite, layer);
        return canvas.takenBack(outline(canvas, layer).polygons());
    }

    /** What the layer leaves out for being thin, in the sprite's pixels. */
    public List<Polygon> thinParts(Project project, Sprite sprite, Layer layer) {
        Canvas canvas = canvas(project, sprite, layer);
        return canvas.takenBack(outline(canvas, layer).thinParts());
    }

    public Defaults defaults(Project project, Sprite sprite, Layer layer) {
        return outline(canvas(project, sprite, layer), layer).defaults();
    }

    /** The islands that are too small for the collider, in the sprite's pixels. */
    public List<Speck> specks(Project project, Sprite sprite) {
        if (!sprite.collider().tracing()) {
            return List.of();
        }
        Canvas canvas = canvas(project, sprite, sprite.collider());
        return outline(canvas, sprite.collider()).specks().stream()
                .map(speck -> speck.moved(canvas.offset().times(-1)))
                .toList();
    }

    /** Traces the sprites on all cores, and notes which art they were traced from. One that fails stays as it was. */
    public Project all(Project project, Collection<Id> ids, Report report, Progress progress) {
        record Job(Sprite sprite, Layer layer) {}
        Set<List<Object>> shared = new HashSet<>();
        List<Job> jobs = project.sprites(ids).stream()
                .flatMap(sprite -> sprite.made().stream().map(layer -> new Job(sprite, layer)))
                .filter(job -> !job.layer().isSteady()
                        || shared.add(List.of(job.layer().id(), job.layer().subject())))
                .toList();
        Map<List<Id>, Layer> layers = new ConcurrentHashMap<>();
        Map<Id, Art> arts = new ConcurrentHashMap<>();
        SpeckCount specks = new SpeckCount();
        Batch.run(jobs, job -> imageOf(job.sprite()), report, progress, (job, own) -> {
            Sprite lead = job.sprite();
            if (Retrace.hasWork(job.layer())) {
                Retrace.Result result = traced(project, lead, job.layer());
                result.notes().forEach(note -> own.note(note.about(lead.name())));
                specks.add(lead, job.layer().role() == Role.SOLID ? specks(project, lead) : List.of());
                layers.put(List.of(lead.id(), job.layer().id()), result.layer());
            }
            project.framesWith(lead.id()).stream()
                    .filter(frame ->
                            job.layer().role() == Role.SOLID && frame.art().fingerprint() == null)
                    .forEach(frame ->
                            arts.put(frame.id(), library.current(frame.art().source())));
            return lead;
        });
        specks.note(area -> Message.of("a minimum area of %d", area)).ifPresent(report::note);
        return project.mapSprites(sprite -> sprite.mapLayers(
                        layer -> layers.getOrDefault(List.of(sprite.id(), layer.id()), layer))
                .withArt(arts.getOrDefault(sprite.id(), sprite.art())));
    }

    /** For sprites that go straight to a file. Those that fail are left out, and those that bring shapes keep them. */
    public Project once(Project project, Report report, Progress progress) {
        SpeckCount specks = new SpeckCount();
        List<Sprite> traced = Batch.run(project.sprites(), Tracer::imageOf, report, progress, (sprite, own) -> {
            if (!sprite.collider().tracing()) {
                return sprite;
            }
            Canvas canvas = canvas(project, sprite, sprite.collider());
            ExactOutline outline = outline(canvas, sprite.collider());
            specks.add(sprite, outline.specks());
            Retrace.Result result = withRemarks(
                    canvas.takenBack(sprite.collider(), Retrace.once(canvas.placed(sprite.collider()), outline)),
                    sprite);
            result.notes().forEach(note -> own.note(note.about(sprite.name())));
            return sprite.withLayer(result.layer());
        });
        specks.note(area -> "--min-area " + area).ifPresent(report::note);
        return project.withSprites(traced);
    }

    private static Path imageOf(Sprite sprite) {
        return sprite.art().source().image();
    }

    private ExactOutline outline(Canvas canvas, Layer layer) {
        return library.outline(canvas.identity(), canvas.alpha(), canvas.placed(layer.withShapes(List.of())));
    }

    private Retrace.Result withRemarks(Retrace.Result result, Sprite sprite) {
        Layer layer = result.layer();
        List<Shape> shapes = layer.shapes();
        if (layer.role() != Role.SOLID) {
            return result;
        }
        List<Message> notes = new ArrayList<>(result.notes());
        if (shapes.isEmpty()
                && layer.tracing()
                && layer.deletedIslands().isEmpty()
                && layer.deletedPieces().isEmpty()) {
            notes.add(Message.of("nothing in it is solid enough or large enough, so it has no shapes"));
        } else if (shapes.size() == 1
                && (shapes.get(0).vertexCount() == 4 || shapes.get(0).isPlainFit())
                && shapes.get(0).bounds().equals(sprite.art().bounds())
                && !library.pixels(sprite.art().source()).hasAlpha()) {
            notes.add(
                    Message.of(
                            "the image has no transparency, so its shape is its rectangle unless a background colour is chosen"));
        }
        return new Retrace.Result(layer, notes);
    }

    private Canvas canvas(Project project, Sprite sprite, Layer layer) {
        if (!(layer.subject() instanceof Subject.Frames subject)) {
            ArtSource source = sprite.art().source();
            return new Canvas(ArtLibrary.identity(source), library.alpha(source), Point.ORIGIN);
        }
        GameCharacter character = project.characterOf(sprite.id()).orElseThrow();
        List<Sprite> frames = project.sprites(subject.frames());
        List<Point> corners = frames.stream()
                .map(frame -> Point.ORIGIN.minus(character.offset(frame)))
                .toList();
        Bounds span = Bounds.around(corners);
        Point corner = new Point(span.minX(), span.minY());
        List<Point> places = corners.stream().map(place -> place.minus(corner)).toList();
        List<ArtSource> sources =
                frames.stream().map(frame -> frame.art().source()).toList();
        Object identity = List.of(
                subject.union(),
                places,
                sources.stream().map(ArtLibrary::identity).toList());
        return new Canvas(
                identity,
                library.combined(
                        identity,
                        () -> AlphaMap.combined(
                                sources.stream().map(library::alpha).toList(), places, subject.union())),
                Point.ORIGIN.minus(character.offset(sprite)).minus(corner));
    }
}
