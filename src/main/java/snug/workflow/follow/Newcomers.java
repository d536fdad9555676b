package snug.workflow.follow;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snug.art.Renames;
import snug.io.FileNames;
import snug.io.FileStamp;
import snug.project.Project;

/** Notices images that appear beside a project's art. Those that were there before are left out on purpose. Thread-safe. */
public final class Newcomers {
    /** Copying a folder, or a checkout, writes art and project within this time of each other. */
    private static final Duration TOGETHER = Duration.ofSeconds(30);

    private final Set<Path> seenFolders = new HashSet<>();
    private final Set<Path> known = new HashSet<>();

    /** Those of the art, and that of the project's file. */
    public static Set<Path> folders(Project project, Optional<Path> file) {
        Set<Path> folders = new HashSet<>(Renames.folders(project));
        file.map(FileNames::folderOf).ifPresent(folders::add);
        return folders;
    }

    /** The images that came since the first look, or since the project was saved, and that the survey has no use for. */
    public synchronized List<Path> in(Survey survey, Optional<Path> file) {
        Set<Path> folders = folders(survey.project(), file);
        List<Path> strangers = Renames.strangers(survey.project(), folders);
        Instant saved =
                file.map(own -> FileStamp.of(own).modified().plus(TOGETHER)).orElse(Instant.MAX);
        strangers.stream()
                .filter(image -> !seenFolders.contains(FileNames.folderOf(image))
                        && !FileStamp.of(image).modified().isAfter(saved))
                .forEach(known::add);
        seenFolders.addAll(folders);
        known.addAll(survey.project().artFiles());
        survey.changes().forEach(change -> known.add(change.now().source().image()));
        survey.newFrames().forEach(frame -> known.add(frame.art().source().image()));
        return strangers.stream().filter(image -> !known.contains(image)).toList();
    }
}
