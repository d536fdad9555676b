package snug.workflow;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.io.Message;
import snug.project.Art;
import snug.project.ArtShift;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;

/** Finds art that is no longer what the shapes were made for, and makes the shapes follow it. */
public final class ArtChanges {
    private final ArtLibrary library;

    public ArtChanges(ArtLibrary library) {
        this.library = library;
    }

    /** Looks at the sprites that come from any of the files. */
    public List<ArtChange> find(Project project, Set<Path> files, Progress progress) {
        List<Sprite> sprites = project.sprites().stream()
                .filter(sprite -> sprite.art().source().files().stream().anyMatch(files::contains))
                .toList();
        Map<String, ArtSource> relinked = Relinker.sources(project, sprites, library);
        return Batch.run(
                        sprites,
                        sprite -> sprite.art().source().image(),
                        new Report(),
                        progress,
                        (sprite, own) -> change(sprite, relinked.get(sprite.name())))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** How the sprite would change if its art came from {@code source}, which is null when its frame is gone. */
    public Optional<ArtChange> change(Sprite sprite, @Nullable ArtSource source) {
        Art before = sprite.art();
        if (source == null) {
            Path atlas = Objects.requireNonNullElse(
                    before.source().atlas(), before.source().image());
            return Optional.of(new ArtChange(
                    sprite.name(),
                    ArtChange.Kind.MISSING,
                    before,
                    Message.of("has no frame \"%s\" any more", before.source().frameName())
                            .about(atlas)));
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
            return Optional.of(new ArtChange(
                    sprite.name(),
                    ArtChange.Kind.REPACKED,
                    now,
                    Message.of("its art has moved to another file or frame").about(sprite.name())));
        }
        return Optional.of(
                ArtShift.isResize(before, now)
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

    /** Moves shapes and pivots with the art, and re-traces, keeping hand edits. Missing art is reported, and its shapes stay. */
    public Project follow(
            Project project, List<ArtChange> changes, boolean scaleResized, Report report, Progress progress) {
        Map<String, Sprite> sprites = project.spritesByName();
        Set<String> redrawn = new HashSet<>();
        for (ArtChange change : changes) {
            Sprite sprite = sprites.get(change.sprite());
            if (change.kind() == ArtChange.Kind.MISSING) {
                report.fail(change.message());
            } else if (sprite != null && change.kind() == ArtChange.Kind.REPACKED) {
                sprites.put(sprite.name(), sprite.withArt(change.now()));
            } else if (sprite != null) {
                report.attempt(change.now().source().image(), () -> moved(sprite, change, scaleResized))
                        .ifPresent(moved -> sprites.put(sprite.name(), moved));
                if (!ArtShift.isSamePicture(sprite.art(), change.now())) {
                    redrawn.add(sprite.name());
                }
            }
        }
        return new Tracer(library).all(project.withSprites(List.copyOf(sprites.values())), redrawn, report, progress);
    }

    private Sprite moved(Sprite sprite, ArtChange change, boolean scaleResized) {
        Art before = sprite.art();
        Art now = change.now();
        Transform move;
        if (change.kind() == ArtChange.Kind.RESIZED) {
            move = scaleResized
                    ? Transform.scaling((double) now.width() / before.width(), (double) now.height() / before.height())
                    : Transform.IDENTITY;
        } else {
            move = Transform.translation(ArtShift.offset(
                    sprite,
                    now,
                    () -> library.outline(
                                    now.source(), Layer.of(sprite.collider().settings()))
                            .polygons()));
        }
        Sprite moved = sprite.carried(move).withArt(now);
        if (ArtShift.isSamePicture(before, now)) {
            return moved;
        }
        if (ArtShift.extentChanged(before, now, move)) {
            moved = moved.withCollider(moved.collider()
                    .mapShapes(shape -> shape.traced()
                                    && !shape.locked()
                                    && !shape.contours().get(0).allHandMade()
                            ? shape
                            : shape.withFlagged(true)));
        }
        return moved.mesh().shapes().isEmpty()
                ? moved
                : new Tracer(library).mesh(moved).sprite();
    }
}
