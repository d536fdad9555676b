package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.Origin;
import snug.format.Formats;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Message;
import snug.project.Project;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.Additions;
import snug.workflow.Inputs;
import snug.workflow.ProjectFiles;
import snug.workflow.Report;

/** Opens projects and art, and adds art to the open project. */
public final class Opening {
    private static final String FAILED_BANNER = "open";
    private static final String NOTES_BANNER = "open-notes";
    private static final String MORE_BANNER = "more-art";

    /** {@code extra} is art among the opened paths that the project does not hold. */
    private record Loaded(Project project, @Nullable Origin origin, List<Path> extra) {}

    /** {@code holder} is another project that has some of the art already. */
    private record Found(Project sprites, @Nullable Path holder) {}

    private final Shell shell;
    private final Saving saving;

    public Opening(Shell shell, Saving saving) {
        this.shell = shell;
        this.saving = saving;
    }

    public static List<String> endings() {
        return Stream.of(
                        List.of(ProjectFiles.ENDING),
                        Images.ENDINGS,
                        Formats.readers().stream()
                                .flatMap(reader -> reader.endings().stream())
                                .toList())
                .flatMap(List::stream)
                .toList();
    }

    public void startAfresh() {
        saving.confirmLeaving(() -> show(new Loaded(Project.EMPTY, null, List.of()), List.of()));
    }

    /** In place of the open project. Art that a project holds already opens that project. */
    public void open(List<Path> paths) {
        if (!paths.isEmpty()) {
            saving.confirmLeaving(() -> {
                Report report = new Report();
                shell.tasks()
                        .run(
                                "task.opening",
                                true,
                                progress -> load(paths, report),
                                loaded -> {
                                    if (loaded.origin() != null
                                            || !loaded.project().sprites().isEmpty()) {
                                        show(loaded, paths);
                                    }
                                    tell(report);
                                },
                                this::failed);
            });
        }
    }

    /** Into the open project, unless there is none, or a project is among the paths. */
    public void add(List<Path> paths) {
        if (paths.stream().anyMatch(ProjectFiles::isProject)
                || (shell.editor().project().sprites().isEmpty()
                        && shell.document().origin().isEmpty())) {
            open(paths);
        } else if (!paths.isEmpty()) {
            add(paths, true);
        }
    }

    private void add(List<Path> paths, boolean askIfHeld) {
        Project project = shell.editor().project();
        Optional<Path> own = shell.document().file();
        Report report = new Report();
        shell.tasks()
                .run(
                        "task.opening",
                        true,
                        progress -> {
                            List<Path> fresh = paths.stream()
                                    .filter(path -> !project.artFiles().contains(FileNames.absolute(path)))
                                    .toList();
                            Optional<Path> holder = askIfHeld
                                    ? ProjectFiles.holding(fresh).filter(file -> !own.equals(Optional.of(file)))
                                    : Optional.empty();
                            return new Found(
                                    Additions.find(
                                            project, fresh, shell.editor().library(), report),
                                    holder.orElse(null));
                        },
                        found -> {
                            Path holder = found.holder();
                            if (!shell.editor()
                                    .project()
                                    .spritesByName()
                                    .keySet()
                                    .equals(project.spritesByName().keySet())) {
                                add(paths, askIfHeld);
                            } else if (holder != null) {
                                shell.dialogs()
                                        .ask(
                                                Text.of("held.heading", FileNames.nameOf(holder)),
                                                Text.of("held.body"),
                                                new Answer("answer.openIt", () -> open(paths)),
                                                new Answer("answer.addHere", () -> add(paths, false)),
                                                cancel());
                            } else {
                                insert(found.sprites(), paths);
                                tell(report);
                            }
                        },
                        this::failed);
    }

    private void insert(Project found, List<Path> paths) {
        List<String> names = List.copyOf(found.spritesByName().keySet());
        if (names.isEmpty()) {
            chooseFrom(paths);
        } else {
            shell.editor().editAndTrace(Message.of("Add sprites"), project -> Additions.merged(project, found), names);
            shell.editor().choose(names.subList(0, 1));
        }
    }

    private Loaded load(List<Path> paths, Report report) {
        Optional<Path> file =
                paths.stream().filter(ProjectFiles::isProject).findFirst().or(() -> ProjectFiles.holding(paths));
        if (file.isEmpty()) {
            return new Loaded(
                    Additions.find(Project.EMPTY, paths, shell.editor().library(), report), null, List.of());
        }
        Origin origin = Origin.of(file.get());
        Project project = ProjectFiles.open(origin.file());
        Set<Path> held = project.artFiles();
        List<Path> others = paths.stream()
                .filter(path -> !ProjectFiles.isProject(path) && !held.contains(FileNames.absolute(path)))
                .toList();
        List<Path> extra = Inputs.gather(project, others, report).sprites().stream()
                .map(sprite -> sprite.art().source())
                .map(source -> Objects.requireNonNullElse(source.atlas(), source.image()))
                .filter(art -> !held.contains(art))
                .distinct()
                .toList();
        return new Loaded(project, origin, extra);
    }

    private void show(Loaded loaded, List<Path> paths) {
        shell.banners().clear();
        shell.document().open(loaded.project(), loaded.origin());
        chooseFrom(paths);
        shell.document().file().or(() -> paths.stream().findFirst()).ifPresent(opened -> {
            shell.preferences().addRecent(opened);
            shell.dialogs().startIn(Files.isDirectory(opened) ? opened : FileNames.folderOf(opened));
        });
        if (!loaded.extra().isEmpty()) {
            shell.banners()
                    .inform(MORE_BANNER, Text.count("more.art", loaded.extra().size()), new Action("more.add", () -> {
                        shell.banners().hide(MORE_BANNER);
                        add(loaded.extra(), false);
                    }));
        }
    }

    private void chooseFrom(List<Path> paths) {
        Set<Path> files = paths.stream().map(FileNames::absolute).collect(Collectors.toSet());
        shell.editor().project().sprites().stream()
                .filter(sprite -> sprite.art().source().files().stream().anyMatch(files::contains))
                .findFirst()
                .ifPresent(sprite -> shell.editor().choose(List.of(sprite.name())));
    }

    private void tell(Report report) {
        if (!report.failures().isEmpty()) {
            shell.banners().warn(FAILED_BANNER, Banners.lines(report.failures()));
        }
        if (!report.notes().isEmpty()) {
            shell.banners().inform(NOTES_BANNER, Banners.lines(report.notes()));
        }
    }

    private void failed(Message reason) {
        shell.banners().warn(FAILED_BANNER, Text.sentence(reason));
    }
}
