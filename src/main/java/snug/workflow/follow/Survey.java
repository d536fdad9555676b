package snug.workflow.follow;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import snug.art.ArtLibrary;
import snug.geometry.Transform;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;

/**
 * How a project's art stands now, and the policy for following it.
 *
 * @param newFrames pictures in its files that no sprite stands for
 */
public record Survey(Project project, List<ArtChange> changes, List<Sprite> newFrames) {
    public static Survey of(Project project, ArtLibrary library) {
        ArtChanges art = new ArtChanges(library);
        Set<Path> files = project.artFiles();
        return new Survey(project, art.find(project, files, Progress.NONE), art.unusedFrames(project, files));
    }

    /** Follows every change with no one to ask, so resized art scales its shapes. New frames are named, and not added. */
    public static Project followAll(Project stored, ArtLibrary library, Report report) {
        ArtChanges art = new ArtChanges(library);
        List<ArtChange> changes = art.find(stored, stored.artFiles(), Progress.NONE);
        Project project = art.follow(stored, changes, true, report, Progress.NONE);
        if (!changes.isEmpty()) {
            art.unusedFrames(project, project.artFiles())
                    .forEach(frame -> report.note(Message.of("not exported, as it is not in the project")
                            .about(frame.name())));
        }
        return project;
    }

    /** The changes to follow without a question: to files that were saved while the artist watched, unless they were resized or are gone. */
    public List<ArtChange> unasked(Set<Path> justWritten) {
        return changes.stream()
                .filter(change -> change.kind() == ArtChange.Kind.CHANGED
                        || change.kind() == ArtChange.Kind.REPACKED
                        || !change.now().source().linked())
                .filter(change -> project.sprite(change.sprite())
                        .filter(sprite -> change.kind() != ArtChange.Kind.MISSING
                                || !sprite.art().equals(change.now()))
                        .filter(sprite ->
                                !Collections.disjoint(sprite.art().source().files(), justWritten))
                        .isPresent())
                .toList();
    }

    /** Those of the chosen changes that the project has not followed yet, with the sprites that may have to give up their names to them. */
    public static List<ArtChange> due(Project project, List<ArtChange> chosen, List<ArtChange> all) {
        return Stream.concat(
                        chosen.stream(),
                        all.stream().filter(change -> !change.now().source().linked()))
                .distinct()
                .filter(change -> project.sprite(change.sprite())
                        .filter(sprite -> !sprite.art().equals(change.now())
                                || !sprite.name().equals(change.name()))
                        .isPresent())
                .toList();
    }

    /** The sprites that an update changed, as they were before it, moved along with their art. */
    public static Map<Id, Sprite> asBefore(Project before, Project after, List<ArtChange> changes) {
        Map<Id, Sprite> result = new HashMap<>();
        for (Sprite was : before.sprites(changes.stream()
                .filter(change -> change.kind() != ArtChange.Kind.REPACKED)
                .map(ArtChange::sprite)
                .toList())) {
            after.sprite(was.id())
                    .ifPresent(is -> result.put(
                            is.id(),
                            was.carried(Transform.translation(is.pivot().minus(was.pivot())))));
        }
        return result;
    }

    /** Says which images have other names now. Their sprites keep theirs, so nothing else would show it. */
    public static List<Message> renames(Project before, List<ArtChange> changes) {
        return changes.stream()
                .filter(change -> change.kind() == ArtChange.Kind.REPACKED
                        && !change.now().source().isPacked())
                .flatMap(change -> before.sprite(change.sprite()).stream()
                        .filter(was -> was.name().equals(change.name())
                                && !was.art()
                                        .source()
                                        .image()
                                        .equals(change.now().source().image()))
                        .map(was -> Message.of(
                                        "renamed to %s, and its shapes went along",
                                        FileNames.nameOf(change.now().source().image()))
                                .about(FileNames.nameOf(was.art().source().image()))))
                .distinct()
                .toList();
    }
}
