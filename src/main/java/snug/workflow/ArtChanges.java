package snug.workflow;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Sheet;
import snug.io.Message;
import snug.project.Animation;
import snug.project.Art;
import snug.project.ArtShift;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.SteadyColliders;
import snug.project.UniqueNames;

/** Finds art that is no longer what the shapes were made for, and makes the shapes follow it. */
public final class ArtChanges {
    /** In pixels. */
    private static final double STRANDED = 4;

    private final ArtLibrary library;

    public ArtChanges(ArtLibrary library) {
        this.library = library;
    }

    /** Looks at the sprites that come from any of the files, and at those that may have traded pictures with them. */
    public List<ArtChange> find(Project project, Set<Path> files, Progress progress) {
        return Batch.run(
                        Relinker.links(project, files, library),
                        link -> link.sprite().art().source().image(),
                        new Report(),
                        progress,
                        (link, own) -> change(link))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /**
     * The frames, cells and animation images of these files that no sprite stands for. They are not traced yet. Ask after
     * {@link #follow}, which frees the names that they should have.
     */
    public List<Sprite> unusedFrames(Project project, Set<Path> files) {
        return Relinker.unused(project, files, library);
    }

    /** Follows every change with no one to ask, so resized art scales its shapes. New frames are named, and not added. */
    public Project followAll(Project stored, Report report) {
        List<ArtChange> changes = find(stored, stored.artFiles(), Progress.NONE);
        Project project = follow(stored, changes, true, report, Progress.NONE);
        if (!changes.isEmpty()) {
            unusedFrames(project, project.artFiles())
                    .forEach(frame -> report.note(Message.of("not exported, as it is not in the project")
                            .about(frame.name())));
        }
        return project;
    }

    private Optional<ArtChange> change(Relinker.Link link) {
        Sprite sprite = link.sprite();
        if (link.trouble() != null) {
            return Optional.of(new ArtChange(sprite.name(), ArtChange.Kind.MISSING, sprite.art(), link.trouble()));
        }
        Optional<ArtChange> change = change(sprite, link.source());
        if (link.name().equals(sprite.name())) {
            return change;
        }
        ArtChange moved = change.orElseGet(() -> repacked(sprite, sprite.art()));
        return Optional.of(new ArtChange(moved.sprite(), moved.kind(), moved.now(), moved.message(), link.name()));
    }

    private static ArtChange repacked(Sprite sprite, Art now) {
        return new ArtChange(
                sprite.name(),
                ArtChange.Kind.REPACKED,
                now,
                Message.of("its art has moved to another file or frame").about(sprite.name()));
    }

    /** How the sprite would change if its art came from {@code source}, which is null when its frame is gone. */
    public Optional<ArtChange> change(Sprite sprite, @Nullable ArtSource source) {
        Art before = sprite.art();
        if (source == null) {
            return Optional.of(new ArtChange(
                    sprite.name(),
                    ArtChange.Kind.MISSING,
                    before.withSource(before.source().unlinked()),
                    before.source().absence()));
        }
        Report report = new Report();
        Art now = report.attempt(source.image(), () -> library.current(source)).orElse(null);
        if (now == null) {
            return Optional.of(new ArtChange(
                    sprite.name(),
                    ArtChange.Kind.MISSING,
                    before,
                    report.failures().get(0)));
        }
        if (now.equals(before) || now.withFingerprint(null).equals(before)) {
            return Optional.empty();
        }
        if (now.withSource(before.source()).equals(before)) {
            return Optional.of(repacked(sprite, now));
        }
        return Optional.of(
                !before.bounds().equals(now.bounds())
                                && move(sprite, now).filter(ArtShift::isResize).isPresent()
                        ? new ArtChange(
                                sprite.name(),
                                ArtChange.Kind.RESIZED,
                                now,
                                Message.of("its art was resized to %d x %d px", now.width(), now.height())
                                        .about(sprite.name()))
                        : new ArtChange(
                                sprite.name(),
                                ArtChange.Kind.CHANGED,
                                now,
                                Message.of("its art has changed since it was traced")
                                        .about(sprite.name())));
    }

    /**
     * Moves shapes and pivots with the art, and re-traces, keeping hand edits. A sprite takes the name that its picture has
     * now. Missing art is reported, and its shapes stay; a picture that is gone also leaves its animations.
     */
    public Project follow(
            Project project, List<ArtChange> changes, boolean scaleResized, Report report, Progress progress) {
        Map<String, Sprite> sprites = project.spritesByName();
        Set<String> redrawn = new HashSet<>();
        Set<String> cropped = new HashSet<>();
        Map<String, Transform> moves = moves(project, changes);
        moves.replaceAll((name, move) -> ArtShift.isResize(move) && !scaleResized ? Transform.IDENTITY : move);
        for (ArtChange change : changes) {
            Sprite sprite = sprites.get(change.sprite());
            if (change.kind() == ArtChange.Kind.MISSING) {
                report.fail(change.message());
                sprites.computeIfPresent(change.sprite(), (name, missing) -> missing.withArt(change.now()));
            } else if (sprite != null && change.kind() == ArtChange.Kind.REPACKED) {
                sprites.put(sprite.name(), sprite.withArt(change.now()));
            } else if (sprite != null) {
                report.attempt(
                                change.now().source().image(),
                                () -> moved(sprite, change.now(), moves.get(sprite.name())))
                        .ifPresent(moved -> sprites.put(sprite.name(), moved));
                if (!ArtShift.isSamePicture(sprite.art(), change.now())) {
                    redrawn.add(sprite.name());
                    if (change.kind() == ArtChange.Kind.CHANGED
                            && (change.now().width() < sprite.art().width()
                                    || change.now().height() < sprite.art().height())) {
                        cropped.add(sprite.name());
                    }
                }
            }
        }
        Project moved = withoutUnlinkedFrames(project.withSprites(List.copyOf(sprites.values())));
        for (Animation animation : partlyResized(moved, moves)) {
            moved = SteadyColliders.withMode(moved, animation, Animation.Mode.PER_FRAME, "");
            redrawn.addAll(animation.spriteNames());
        }
        Map<String, String> names = newNames(moved, changes);
        return new Tracer(library)
                .all(moved, redrawn, report, progress)
                .mapSprites(sprite -> cropped.contains(sprite.name()) ? withStrandedFlagged(sprite) : sprite)
                .renamed(name -> names.getOrDefault(name, name));
    }

    /** By sprite, where one fits. A frame too blank to tell is scaled as the others of its size are. */
    private Map<String, Transform> moves(Project project, List<ArtChange> changes) {
        Map<String, Sprite> sprites = project.spritesByName();
        Map<String, Transform> moves = new ConcurrentHashMap<>();
        Map<String, List<Bounds>> canvases = new ConcurrentHashMap<>();
        Batch.run(changes, change -> change.now().source().image(), new Report(), Progress.NONE, (change, own) -> {
            Sprite sprite = sprites.get(change.sprite());
            if (sprite != null
                    && (change.kind() == ArtChange.Kind.CHANGED || change.kind() == ArtChange.Kind.RESIZED)) {
                canvases.put(
                        sprite.name(),
                        List.of(sprite.art().bounds(), change.now().bounds()));
                move(sprite, change.now()).ifPresent(move -> moves.put(sprite.name(), move));
            }
            return change;
        });
        for (Animation animation : project.animations()) {
            Map<List<Bounds>, Transform> scalings = new HashMap<>();
            for (String frame : animation.spriteNames()) {
                Optional.ofNullable(moves.get(frame))
                        .filter(ArtShift::isResize)
                        .ifPresent(move -> scalings.putIfAbsent(canvases.get(frame), move));
            }
            animation
                    .spriteNames()
                    .forEach(frame -> Optional.ofNullable(scalings.get(canvases.get(frame)))
                            .ifPresent(move -> moves.put(frame, move)));
        }
        return moves;
    }

    /** Frames at two scales cannot share a collider. */
    private static List<Animation> partlyResized(Project project, Map<String, Transform> moves) {
        Set<String> resized = moves.entrySet().stream()
                .filter(move -> ArtShift.isResize(move.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return project.animations().stream()
                .filter(animation -> animation.steady()
                        && animation.spriteNames().stream().anyMatch(resized::contains)
                        && !resized.containsAll(animation.spriteNames()))
                .toList();
    }

    private static Project withoutUnlinkedFrames(Project project) {
        Set<String> unlinked = project.sprites().stream()
                .filter(sprite -> sprite.art().source().isUnlinked())
                .map(Sprite::name)
                .collect(Collectors.toSet());
        return project.withAnimations(project.without(unlinked).animations());
    }

    /** A sprite whose picture is gone gives up its name to the one that needs it. */
    private static Map<String, String> newNames(Project project, List<ArtChange> changes) {
        Map<String, String> names = new LinkedHashMap<>();
        changes.stream()
                .filter(change -> !change.name().equals(change.sprite()))
                .forEach(change -> names.put(change.sprite(), change.name()));
        Set<String> wanted = new HashSet<>(names.values());
        project.sprites().stream()
                .filter(sprite -> sprite.art().source().isUnlinked() && wanted.contains(sprite.name()))
                .forEach(sprite -> names.put(sprite.name(), sprite.name() + FrameName.UNLINKED));
        Set<String> taken = new HashSet<>(project.sprites().stream()
                .map(Sprite::name)
                .filter(name -> !names.containsKey(name))
                .toList());
        names.replaceAll((before, now) -> UniqueNames.claim(now, taken));
        return names;
    }

    /** {@code found} is null when no move fits. */
    private Sprite moved(Sprite sprite, Art now, @Nullable Transform found) {
        Art before = sprite.art();
        Transform move = found != null ? found : ArtShift.guess(sprite, now);
        Sprite moved = sprite.carried(move).withArt(now);
        if (ArtShift.isSamePicture(before, now)) {
            return moved;
        }
        Layer collider = moved.collider()
                .mapShapes(shape ->
                        followsArt(shape) || (found != null && !ArtShift.isOutgrown(shape.bounds(), before, now, move))
                                ? shape
                                : shape.withFlagged(true));
        Sheet sheet = now.source().sheet();
        moved = moved.withCollider(
                sheet == null ? collider : collider.withSettings(Sheets.onGrid(collider.settings(), sheet)));
        return moved.mesh().shapes().isEmpty()
                ? moved
                : new Tracer(library).mesh(moved).sprite();
    }

    private Optional<Transform> move(Sprite sprite, Art now) {
        return ArtShift.move(
                sprite,
                now,
                () -> library.outline(now.source(), Layer.of(sprite.collider().settings())));
    }

    /** A re-trace runs out to a pin wherever it lies, so one that a crop has left outside the image needs a look. */
    private static Sprite withStrandedFlagged(Sprite sprite) {
        Bounds image = sprite.art().bounds().grown(STRANDED);
        return sprite.withCollider(sprite.collider()
                .mapShapes(shape -> shape.traced()
                                && shape.hasPins()
                                && !shape.bounds().ring().points().stream().allMatch(image::contains)
                        ? shape.withFlagged(true)
                        : shape));
    }

    private static boolean followsArt(Shape shape) {
        return shape.traced() && !shape.locked() && !shape.contours().get(0).allHandMade();
    }
}
