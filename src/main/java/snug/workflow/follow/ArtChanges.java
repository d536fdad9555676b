package snug.workflow.follow;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.art.FrameName;
import snug.art.Relinker;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.geometry.Bounds;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Sheet;
import snug.io.Message;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.UniqueNames;
import snug.project.follow.Registration;
import snug.workflow.open.Inputs;

/** Finds art that is no longer what the shapes were made for, and makes the shapes follow it. */
public final class ArtChanges {

    private final ArtLibrary library;

    public ArtChanges(ArtLibrary library) {
        this.library = library;
    }

    /** Looks at the sprites that come from any of the files, and at those that may have traded pictures with them. */
    public List<ArtChange> find(Project project, Set<Path> files, Progress progress) {
        return Batch.run(
                        Relinker.links(project, files, library, Inputs::framesOf),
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
        return Relinker.unused(project, files, library, Inputs::framesOf);
    }

    private Optional<ArtChange> change(Relinker.Link link) {
        Sprite sprite = link.sprite();
        if (link.trouble() != null) {
            return Optional.of(new ArtChange(sprite, ArtChange.Kind.MISSING, sprite.art(), link.trouble()));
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
                sprite,
                ArtChange.Kind.REPACKED,
                now,
                Message.of("its art has moved to another file or frame").about(sprite.name()));
    }

    /** How the sprite would change if its art came from {@code source}, which is null when its frame is gone. */
    public Optional<ArtChange> change(Sprite sprite, @Nullable ArtSource source) {
        Art before = sprite.art();
        if (source == null) {
            return Optional.of(new ArtChange(
                    sprite,
                    ArtChange.Kind.MISSING,
                    before.withSource(before.source().withLinked(false)),
                    before.source().absence()));
        }
        Report report = new Report();
        Art now = report.attempt(source.image(), () -> library.current(source)).orElse(null);
        if (now == null) {
            return Optional.of(new ArtChange(
                    sprite, ArtChange.Kind.MISSING, before, report.failures().get(0)));
        }
        if (now.equals(before) && before.mask() == null) {
            library.keepMask(now);
        }
        if (now.equals(before) || now.withFingerprint(null).equals(before)) {
            return Optional.empty();
        }
        if (now.withSource(before.source()).equals(before)) {
            return Optional.of(repacked(sprite, now));
        }
        return Optional.of(
                !before.bounds().equals(now.bounds())
                                && library.registration(sprite, now).isResize()
                        ? new ArtChange(
                                sprite,
                                ArtChange.Kind.RESIZED,
                                now,
                                Message.of("its art was resized to %d x %d px", now.width(), now.height())
                                        .about(sprite.name()))
                        : new ArtChange(
                                sprite,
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
        Map<Id, Sprite> sprites = project.spritesById();
        Set<Id> redrawn = new HashSet<>();

        Map<Id, Registration> moves = moves(project, changes);
        moves.replaceAll((name, move) -> move.isResize() && !scaleResized ? Registration.NONE : move);
        for (ArtChange change : changes) {
            Sprite sprite = sprites.get(change.sprite());
            if (change.kind() == ArtChange.Kind.MISSING) {
                report.fail(change.message());
                sprites.computeIfPresent(change.sprite(), (name, missing) -> missing.withArt(change.now()));
            } else if (sprite != null && change.kind() == ArtChange.Kind.REPACKED) {
                sprites.put(sprite.id(), sprite.withArt(change.now()));
            } else if (sprite != null) {
                Transform move =
                        moves.getOrDefault(sprite.id(), Registration.NONE).move();
                report.attempt(change.now().source().image(), () -> moved(sprite, change.now(), move))
                        .ifPresent(moved -> sprites.put(sprite.id(), moved));
                if (!sprite.art().showsSameAs(change.now())) {
                    redrawn.add(sprite.id());
                }
            }
        }
        Set<Id> resized = moves.keySet().stream()
                .filter(id -> moves.getOrDefault(id, Registration.NONE).isResize())
                .collect(Collectors.toSet());
        List<GameCharacter> characters = project.characters().stream()
                .map(character -> followed(character, sprites, resized, redrawn))
                .toList();
        Project moved = project.regrouped(renamed(List.copyOf(sprites.values()), changes), characters, List.of());
        return new Tracer(library)
                .all(moved, moved.spriteIds().stream().filter(redrawn::contains).toList(), report, progress)
                .mapSprites(sprite -> Optional.ofNullable(moves.get(sprite.id()))
                        .map(found -> found.flagged(project.sprite(sprite.id()).orElseThrow(), sprite))
                        .orElse(sprite));
    }

    /** By sprite. A frame too blank to tell is scaled as the others of its size are. */
    private Map<Id, Registration> moves(Project project, List<ArtChange> changes) {
        Map<Id, Sprite> sprites = project.spritesById();
        Map<Id, Registration> moves = new ConcurrentHashMap<>();
        Map<Id, List<Bounds>> canvases = new ConcurrentHashMap<>();
        Batch.run(changes, change -> change.now().source().image(), new Report(), Progress.NONE, (change, own) -> {
            Sprite sprite = sprites.get(change.sprite());
            if (sprite != null
                    && (change.kind() == ArtChange.Kind.CHANGED || change.kind() == ArtChange.Kind.RESIZED)) {
                canvases.put(
                        sprite.id(), List.of(sprite.art().bounds(), change.now().bounds()));
                moves.put(sprite.id(), library.registration(sprite, change.now()));
            }
            return change;
        });
        for (GameCharacter character : project.characters()) {
            Map<List<Bounds>, Registration> scalings = new HashMap<>();
            for (Id frame : character.frames()) {
                Optional.ofNullable(moves.get(frame))
                        .filter(Registration::isResize)
                        .ifPresent(move -> scalings.putIfAbsent(canvases.get(frame), move));
            }
            character
                    .frames()
                    .forEach(frame -> Optional.ofNullable(scalings.get(canvases.get(frame)))
                            .ifPresent(move -> moves.merge(frame, move, Registration::orScaledAs)));
        }
        return moves;
    }

    /** Without the frames whose pictures are gone. Frames at two scales cannot share a collider, so each is then redrawn. */
    private static GameCharacter followed(
            GameCharacter before, Map<Id, Sprite> sprites, Set<Id> resized, Set<Id> redrawn) {
        GameCharacter character = before.mapped(
                id -> !Objects.requireNonNull(sprites.get(id)).art().source().linked() ? null : id);
        List<Id> frames = character.frames();
        if (frames.isEmpty() || !character.steady()) {
            return character;
        }
        Sprite lead = Objects.requireNonNull(sprites.get(frames.get(0)));
        boolean mixed = frames.stream().anyMatch(resized::contains) && !resized.containsAll(frames);
        if (mixed) {
            redrawn.addAll(frames);
        }
        return character.sharing(mixed ? Sharing.PER_FRAME : character.sharing(), lead);
    }

    /** A sprite whose picture is gone gives up its name to the one that needs it. */
    private static List<Sprite> renamed(List<Sprite> sprites, List<ArtChange> changes) {
        Map<Id, String> wanted = new HashMap<>();
        changes.forEach(change -> wanted.put(change.sprite(), change.name()));
        sprites.forEach(sprite -> wanted.remove(sprite.id(), sprite.name()));
        Set<String> needed = Set.copyOf(wanted.values());
        sprites.stream()
                .filter(sprite -> !sprite.art().source().linked() && needed.contains(sprite.name()))
                .forEach(sprite -> wanted.put(sprite.id(), sprite.name() + FrameName.UNLINKED));
        Set<String> taken = new HashSet<>(sprites.stream()
                .filter(sprite -> !wanted.containsKey(sprite.id()))
                .map(Sprite::name)
                .toList());
        return sprites.stream()
                .map(sprite -> wanted.containsKey(sprite.id())
                        ? sprite.withName(UniqueNames.claim(wanted.get(sprite.id()), taken))
                        : sprite)
                .toList();
    }

    private Sprite moved(Sprite sprite, Art now, Transform move) {
        Sprite moved = sprite.carried(move).withArt(now);
        if (sprite.art().showsSameAs(now)) {
            return moved;
        }
        Layer collider = moved.collider();
        Sheet sheet = now.source().sheet();
        moved = moved.withLayer(
                sheet == null ? collider : collider.withSettings(Sheets.onGrid(collider.settings(), sheet)));
        return moved.mesh().shapes().isEmpty()
                ? moved
                : moved.withLayer(new Tracer(library)
                        .traced(Project.EMPTY, moved, moved.mesh())
                        .layer());
    }
}
