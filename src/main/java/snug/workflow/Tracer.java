package snug.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.image.ArtSource;
import snug.io.Message;
import snug.project.Animation;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.SteadyColliders;
import snug.project.retrace.Retrace;
import snug.trace.Defaults;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Speck;

/** Traces sprites: pixels to mask to exact outline to shapes, with hand edits kept. */
public final class Tracer {
    /** The notes say what gave way, or why there is nothing to trace. They do not name the sprite. */
    public record Traced(Sprite sprite, List<Message> notes) {}

    /** What a sprite is traced from. {@code offset} leads from its pixels to those of {@code alpha}. */
    private record Canvas(Object identity, AlphaMap alpha, Point offset) {}

    private final ArtLibrary library;

    public Tracer(ArtLibrary library) {
        this.library = library;
    }

    /** The collider fitted to the art as it is now. In a steady animation, that is the art of all its frames. */
    public Traced collider(Project project, Sprite sprite) {
        Canvas canvas = canvas(project, sprite);
        Retrace.Result result = retrace(canvas, sprite.collider());
        return new Traced(sprite.withCollider(result.layer()), withRemarks(result, sprite));
    }

    /** The mesh's own polygon fitted to the art as it is now. */
    public Traced mesh(Sprite sprite) {
        Retrace.Result result = retrace(ownCanvas(sprite), sprite.mesh());
        return new Traced(sprite.withMesh(result.layer()), result.notes());
    }

    /** The exact outline that the collider follows, in the sprite's pixels. */
    public List<Polygon> colliderOutline(Project project, Sprite sprite) {
        Canvas canvas = canvas(project, sprite);
        List<Polygon> outline =
                outline(canvas, shifted(sprite.collider(), canvas.offset())).polygons();
        return canvas.offset().equals(Point.ORIGIN)
                ? outline
                : outline.stream()
                        .map(polygon -> polygon.map(point -> point.minus(canvas.offset())))
                        .toList();
    }

    public Defaults colliderDefaults(Project project, Sprite sprite) {
        Canvas canvas = canvas(project, sprite);
        return outline(canvas, shifted(sprite.collider(), canvas.offset())).defaults();
    }

    /** The islands that are too small for the collider, in the sprite's pixels. */
    public List<Speck> colliderSpecks(Project project, Sprite sprite) {
        if (!sprite.collider().tracing()) {
            return List.of();
        }
        Canvas canvas = canvas(project, sprite);
        return outline(canvas, shifted(sprite.collider(), canvas.offset())).specks().stream()
                .map(speck -> speck.moved(canvas.offset().times(-1)))
                .toList();
    }

    /** Traces the named sprites on all cores, and notes which art they were traced from. One that fails stays as it was. */
    public Project all(Project project, Set<String> names, Report report, Progress progress) {
        Set<String> shared = new HashSet<>();
        List<Sprite> leads = new ArrayList<>();
        for (Sprite sprite : project.sprites()) {
            if (names.contains(sprite.name()) && !shared.contains(sprite.name())) {
                leads.add(sprite);
                SteadyColliders.framesWith(project, sprite).forEach(frame -> shared.add(frame.name()));
            }
        }
        Map<String, Sprite> traced = new ConcurrentHashMap<>();
        SpeckCount specks = new SpeckCount();
        Batch.run(leads, Tracer::imageOf, report, progress, (lead, own) -> {
            Traced result = Retrace.hasWork(lead.collider()) ? collider(project, lead) : new Traced(lead, List.of());
            result.notes().forEach(note -> own.note(note.about(lead.name())));
            if (Retrace.hasWork(lead.collider())) {
                specks.add(lead, colliderSpecks(project, lead));
            }
            Project frames = SteadyColliders.withSprite(
                    project.withSprites(SteadyColliders.framesWith(project, lead)), result.sprite());
            frames.sprites()
                    .forEach(frame -> traced.put(
                            frame.name(),
                            frame.art().fingerprint() == null
                                    ? frame.withArt(library.current(frame.art().source()))
                                    : frame));
            return lead;
        });
        specks.note(area -> Message.of("a minimum area of %d", area)).ifPresent(report::note);
        return project.mapSprites(sprite -> traced.getOrDefault(sprite.name(), sprite));
    }

    /** For sprites that go straight to a file. Those that fail are left out, and those that bring shapes keep them. */
    public Project once(Project project, Report report, Progress progress) {
        SpeckCount specks = new SpeckCount();
        List<Sprite> traced = Batch.run(project.sprites(), Tracer::imageOf, report, progress, (sprite, own) -> {
            if (!sprite.collider().tracing()) {
                return sprite;
            }
            ExactOutline outline = outline(ownCanvas(sprite), sprite.collider());
            specks.add(sprite, outline.specks());
            Retrace.Result result = Retrace.once(sprite.collider(), outline);
            withRemarks(result, sprite).forEach(note -> own.note(note.about(sprite.name())));
            return sprite.withCollider(result.layer());
        });
        specks.note(area -> "--min-area " + area).ifPresent(report::note);
        Set<String> names = traced.stream().map(Sprite::name).collect(Collectors.toSet());
        return project.withSprites(traced).renamed(name -> names.contains(name) ? name : null);
    }

    private static Path imageOf(Sprite sprite) {
        return sprite.art().source().image();
    }

    private Retrace.Result retrace(Canvas canvas, Layer layer) {
        Layer placed = shifted(layer, canvas.offset());
        Retrace.Result result = Retrace.of(placed, outline(canvas, placed));
        return new Retrace.Result(shifted(result.layer(), canvas.offset().times(-1)), result.notes());
    }

    private ExactOutline outline(Canvas canvas, Layer layer) {
        return library.outline(canvas.identity(), canvas.alpha(), layer);
    }

    private static Layer shifted(Layer layer, Point offset) {
        return offset.equals(Point.ORIGIN) ? layer : layer.carried(Transform.translation(offset));
    }

    private List<Message> withRemarks(Retrace.Result result, Sprite sprite) {
        List<Message> notes = new ArrayList<>(result.notes());
        List<Shape> shapes = result.layer().shapes();
        if (shapes.isEmpty()
                && result.layer().tracing()
                && result.layer().deletedIslands().isEmpty()) {
            notes.add(Message.of("nothing in it is solid enough or large enough, so it has no shapes"));
        } else if (shapes.size() == 1
                && shapes.get(0).vertexCount() == 4
                && shapes.get(0)
                        .contours()
                        .get(0)
                        .ring()
                        .bounds()
                        .equals(sprite.art().bounds())
                && !library.pixels(sprite.art().source()).hasAlpha()) {
            notes.add(
                    Message.of(
                            "the image has no transparency, so its shape is its rectangle unless a background colour is chosen"));
        }
        return notes;
    }

    private Canvas ownCanvas(Sprite sprite) {
        ArtSource source = sprite.art().source();
        return new Canvas(ArtLibrary.identity(source), library.alpha(source), Point.ORIGIN);
    }

    private Canvas canvas(Project project, Sprite sprite) {
        List<Sprite> frames = SteadyColliders.framesWith(project, sprite);
        if (frames.size() < 2) {
            return ownCanvas(sprite);
        }
        Sprite self = frames.stream()
                .filter(frame -> frame.name().equals(sprite.name()))
                .findFirst()
                .orElse(sprite);
        boolean union = SteadyColliders.animationOf(project, sprite.name())
                        .orElseThrow()
                        .mode()
                == Animation.Mode.UNION;
        List<Point> corners = frames.stream()
                .map(frame -> SteadyColliders.offset(frame, self))
                .toList();
        Bounds span = Bounds.around(corners);
        Point offset = new Point(-span.minX(), -span.minY());
        List<Point> places = corners.stream().map(offset::plus).toList();
        List<ArtSource> sources =
                frames.stream().map(frame -> frame.art().source()).toList();
        Object identity = List.of(
                union, places, sources.stream().map(ArtLibrary::identity).toList());
        return new Canvas(
                identity,
                library.combined(
                        identity,
                        () -> AlphaMap.combined(
                                sources.stream().map(library::alpha).toList(), places, union)),
                offset);
    }
}
