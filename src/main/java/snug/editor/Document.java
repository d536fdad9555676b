package snug.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Selection;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Exporter;
import snug.workflow.export.Leftovers;
import snug.workflow.follow.ArtChange;
import snug.workflow.follow.ArtChanges;

/** Ties the editor's project to its file, and knows whether there is unsaved work. */
public final class Document {
    /**
     * What a save wrote. Exports in conflict were left alone.
     *
     * @param faulty whether an invalid shape held some back
     * @param stale whether art that has changed did
     */
    public record Saved(
            Project project,
            Origin origin,
            List<Exporter.Conflict> conflicts,
            Report exports,
            boolean faulty,
            boolean stale) {
        /** The files of sprites that have been renamed or removed. */
        public List<Path> leftovers() {
            return exports.notes().stream()
                    .flatMap(note -> note.arguments().stream()
                            .filter(Path.class::isInstance)
                            .map(Path.class::cast)
                            .filter(file -> note.equals(Leftovers.message(file))))
                    .toList();
        }
    }

    private final Editor editor;
    private @Nullable Origin origin;
    private @Nullable Project clean = Project.EMPTY;

    public Document(Editor editor) {
        this.editor = editor;
        // A first look at a mesh traces it, just as an export would have, so that is nothing to save.
        editor.onMeshTraced((before, after) -> clean = before.equals(clean) ? after : clean);
    }

    public Optional<Origin> origin() {
        return Optional.ofNullable(origin);
    }

    public Optional<Path> file() {
        return origin().map(Origin::file);
    }

    /** Where it is saved, or where its first save will propose. */
    public Path fileOrProposed() {
        return file().orElseGet(() -> ProjectFiles.proposedFile(editor.project()));
    }

    public boolean isDirty() {
        return !editor.project().equals(clean);
    }

    /** Whether closing would lose anything that opening the same art would not bring back. */
    public boolean hasWorkToLose() {
        return isDirty()
                && (origin != null || clean == null || editor.undoLabel().isPresent() || editor.inGesture());
    }

    /** A project as its file has it; or, with no origin, art that was just opened. */
    public void open(Project project, @Nullable Origin from) {
        start(project, from, from == null ? Project.EMPTY : project);
    }

    /** Takes over what someone else wrote to the file, as a step that undo takes back. */
    public void reload(Project project, Origin from) {
        origin = from;
        clean = project;
        editor.select(Selection.NONE);
        editor.edit(Message.of("load from disk"), unused -> project);
        editor.announce(Change.FILE);
    }

    /** Work that outlived a crash, and that no file holds. */
    public void restore(Project project, @Nullable Origin from) {
        start(project, from, null);
    }

    /** Gives the project its own JSON export when it is first saved, and moves that along when it is saved under another name. */
    public Project preparedFor(Path file) {
        Path before = origin == null
                ? null
                : ProjectFiles.defaultTarget(origin.file()).path();
        ExportTarget own = ProjectFiles.defaultTarget(file);
        if (before == null && editor.project().targets().isEmpty()) {
            editor.amend(project -> project.targets().isEmpty() ? project.withTargets(List.of(own)) : project);
        } else if (before != null && !before.equals(own.path())) {
            editor.amend(project -> project.withTargets(project.targets().stream()
                    .map(target -> target.path().equals(before) ? target.withPath(own.path()) : target)
                    .toList()));
        }
        return editor.project();
    }

    /** Writes the project, faults and all, and then its exports. It may run on any thread. */
    public Saved write(Project project, Path file, Set<Path> replaceable) {
        ProjectFiles.write(project.mapSprites(editor.library()::withMask), file);
        Origin written = Origin.of(file);
        Report report = new Report();
        Exporter exporter = new Exporter(editor.library(), written.file(), List.of());
        List<Exporter.Conflict> conflicts = project.targets().stream()
                .flatMap(target -> exporter.write(project, target, replaceable::contains, report).stream())
                .toList();
        boolean failed = !report.failures().isEmpty();
        return new Saved(
                project,
                written,
                conflicts,
                report,
                failed
                        && project.sprites().stream()
                                .anyMatch(sprite -> Exporter.refusal(sprite).isPresent()),
                failed
                        && new ArtChanges(editor.library())
                                .find(project, project.artFiles(), Progress.NONE).stream()
                                        .anyMatch(change -> change.kind() != ArtChange.Kind.MISSING));
    }

    public void markSaved(Saved saved) {
        origin = saved.origin();
        clean = saved.project();
        editor.announce(Change.FILE);
    }

    private void start(Project project, @Nullable Origin from, @Nullable Project saved) {
        origin = from;
        clean = saved;
        editor.open(project);
    }
}
