package snug.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.cli.Options;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.io.FileWatcher;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.project.Recipe;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Exporter;
import snug.workflow.follow.ArtChange;
import snug.workflow.follow.ArtChanges;
import snug.workflow.follow.Survey;

/** {@code snug export}: writes a project's exports. It never changes the project file. */
final class ExportCommand implements Command {
    @Override
    public String name() {
        return "export";
    }

    @Override
    public String operands() {
        return "PROJECT";
    }

    @Override
    public String summary() {
        return "write the project's exports, or the one that --format and -o describe";
    }

    @Override
    public Options options() {
        Options options = new Options()
                .addOption(Call.flag("watch", "export again whenever the project or its art changes; implies --update"))
                .addOption(Call.flag("update", "first follow art that has changed, keeping hand edits"));
        OutputOptions.all().forEach(options::addOption);
        TraceOptions.all().forEach(options::addOption);
        return options;
    }

    @Override
    public int run(Call call, Console console) {
        Path file = call.project();
        // Reading every option once refuses a wrong call before any work.
        OutputOptions.target(call);
        OutputOptions.applied(call, PieceSettings.DEFAULT);
        TraceOptions.applied(call, Recipe.DEFAULT);
        ArtLibrary library = ArtLibrary.forEditing();
        return call.has("watch")
                ? watch(file, call, console, library)
                : export(ProjectFiles.open(file), file, call, console, library);
    }

    private static int watch(Path file, Call call, Console console, ArtLibrary library) {
        FileWatcher watcher = new FileWatcher();
        Project project = ProjectFiles.open(file);
        try {
            while (true) {
                Set<Path> files = new HashSet<>(project.artFiles());
                files.add(file);
                project.targets().stream()
                        .map(target ->
                                OutputOptions.applied(call, target).options().template())
                        .filter(Objects::nonNull)
                        .forEach(files::add);
                watcher.watch(files);
                console.say(
                        export(project, file, call, console, library) == Cli.SUCCESS
                                ? "exported; watching for changes"
                                : "watching for changes");
                project = awaitChange(watcher, file, console);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Cli.SUCCESS;
        }
    }

    private static Project awaitChange(FileWatcher watcher, Path file, Console console) throws InterruptedException {
        while (true) {
            Thread.sleep(FileWatcher.PERIOD_MILLIS);
            try {
                if (!watcher.settledChanges().isEmpty()) {
                    return ProjectFiles.open(file);
                }
            } catch (SnugException e) {
                console.say(e.reason());
            }
        }
    }

    private static int export(Project stored, Path file, Call call, Console console, ArtLibrary library) {
        Report report = new Report();
        Project project =
                prepared(stored.withPieces(OutputOptions.applied(call, stored.pieces())), call, library, report);
        Exporter exporter = new Exporter(library, file, List.of());
        if (!call.has("format") && !call.has("output")) {
            if (project.targets().isEmpty()) {
                report.fail(Message.of("has no export targets; add one in the editor, or give --format and -o")
                        .about(file));
            }
            project.targets()
                    .forEach(target ->
                            OutputOptions.write(exporter, project, OutputOptions.applied(call, target), call, report));
        } else if (OutputOptions.toStandardOutput(call)) {
            OutputOptions.print(exporter, project, OutputOptions.target(call), console, report);
        } else {
            OutputOptions.write(exporter, project, OutputOptions.target(call), call, report);
        }
        return console.finish(report);
    }

    private static Project prepared(Project stored, Call call, ArtLibrary library, Report report) {
        ArtChanges art = new ArtChanges(library);
        boolean retrace = TraceOptions.anyIn(call);
        if (!retrace && !call.has("update") && !call.has("watch")) {
            List<ArtChange> changes = art.find(stored, stored.artFiles(), Progress.NONE);
            changes.stream()
                    .filter(change -> change.kind() == ArtChange.Kind.MISSING)
                    .forEach(change -> report.note(change.message()));
            if (changes.stream().anyMatch(change -> change.kind() != ArtChange.Kind.MISSING)) {
                report.note(Message.of("art has changed: snug update follows it, saves the project and exports"));
            }
            return stored;
        }
        Project project = Survey.followAll(stored, library, report);
        if (!retrace) {
            return project;
        }
        project = project.mapSprites(sprite -> sprite.withLayer(TraceOptions.applied(call, sprite.collider())));
        return new Tracer(library).all(project, project.spriteIds(), report, Progress.NONE);
    }
}
