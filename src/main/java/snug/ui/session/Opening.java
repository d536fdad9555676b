package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.HeadStart;
import snug.editor.Opened;
import snug.format.Formats;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.Id;
import snug.project.Project;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;
import snug.workflow.open.Additions;
import snug.workflow.open.Animations;

/** Opens projects and art, and adds art to the open project. */
public final class Opening {
    private static final String FAILED_BANNER = "open";
    private static final String NOTES_BANNER = "open-notes";
    private static final String SERIES_BANNER = "series";
    private static final String MORE_BANNER = "more-art";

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
        saving.confirmLeaving(() -> replace(new Opened(List.of(), Project.EMPTY, null, List.of(), new Report())));
    }

    /** In place of the open project. Art that a project holds already opens that project. */
    public void open(List<Path> paths) {
        if (!paths.isEmpty()) {
            saving.confirmLeaving(() -> shell.tasks()
                    .run(
                            "task.opening",
                            true,
                            progress -> Opened.from(paths, shell.editor().library()),
                            this::show,
                            this::failed));
        }
    }

    /** Shows what Snug was started with: at once if it is ready, so that the empty window never flashes by. */
    public void start(HeadStart headStart, Runnable then) {
        Consumer<Opened> done = opened -> {
            show(opened);
            then.run();
        };
        Optional<Opened> ready =
                headStart.isDone() ? new Report().attempt(Path.of(""), headStart::await) : Optional.empty();
        ready.ifPresentOrElse(
                done,
                () -> shell.tasks().run("task.opening", false, progress -> headStart.await(), done, reason -> {
                    failed(reason);
                    then.run();
                }));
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
                            if (!shell.editor().project().spriteNames().equals(project.spriteNames())) {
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
        List<Id> ids = found.spriteIds();
        if (ids.isEmpty()) {
            chooseFrom(paths);
        } else {
            shell.editor().editAndTrace(Message.of("add sprites"), project -> Additions.merged(project, found), ids);
            shell.editor().choose(ids.subList(0, 1));
            offerAnimations(found);
        }
    }

    private void show(Opened opened) {
        if (!opened.isEmpty()) {
            replace(opened);
        }
        tell(opened.report());
    }

    private void replace(Opened loaded) {
        List<Path> paths = loaded.paths();
        shell.banners().clear();
        shell.document().open(loaded.project(), loaded.origin());
        chooseFrom(paths);
        shell.document().file().or(() -> paths.stream().findFirst()).ifPresent(opened -> {
            shell.preferences().addRecent(opened);
            shell.dialogs().startIn(Files.isDirectory(opened) ? opened : FileNames.folderOf(opened));
        });
        if (loaded.origin() == null) {
            offerAnimations(loaded.project());
        }
        offer(loaded.extra(), MORE_BANNER, "more.art");
    }

    /** Offers the images for as long as they are there, and not in the project. */
    public void offerNew(List<Path> images) {
        offer(images, "new-art", "new.art");
    }

    private void offer(List<Path> art, String banner, String key) {
        if (art.isEmpty()) {
            shell.banners().hide(banner);
        } else {
            shell.banners()
                    .inform(
                            banner,
                            Text.of(
                                    art.size() == 1 ? key + ".one" : key,
                                    art.size() == 1 ? FileNames.nameOf(art.get(0)) : art.size()),
                            new Action("more.add", () -> {
                                shell.banners().hide(banner);
                                add(art, false);
                            }));
        }
    }

    private void offerAnimations(Project found) {
        List<Animation> series = Animations.ungrouped(found);
        if (!series.isEmpty()) {
            shell.banners()
                    .inform(
                            SERIES_BANNER,
                            Text.of(
                                    series.size() == 1 ? "series.found.one" : "series.found",
                                    series.get(0).name(),
                                    series.size() - 1),
                            new Action("series.group", () -> {
                                shell.banners().hide(SERIES_BANNER);
                                Project project = shell.editor().project();
                                List<Animation> left = series.stream()
                                        .filter(Animations.ungrouped(project)::contains)
                                        .toList();
                                shell.editor()
                                        .editAndTrace(
                                                Message.of("group as animation"),
                                                unused -> Animations.grouped(project, left),
                                                left.stream()
                                                        .flatMap(one -> one.sprites().stream())
                                                        .toList());
                            }));
        }
    }

    private void chooseFrom(List<Path> paths) {
        Set<Path> files = paths.stream().map(FileNames::absolute).collect(Collectors.toSet());
        shell.editor().project().sprites().stream()
                .filter(sprite -> sprite.art().source().files().stream().anyMatch(files::contains))
                .findFirst()
                .ifPresent(sprite -> shell.editor().choose(List.of(sprite.id())));
    }

    private void tell(Report report) {
        if (!report.failures().isEmpty()) {
            shell.banners().warn(FAILED_BANNER, Banners.lines(report.failures()));
        }
        List<Message> notes = report.notes().stream()
                .filter(note -> !namesOnlyTheOpenProject(note))
                .toList();
        if (!notes.isEmpty()) {
            shell.banners().inform(NOTES_BANNER, Banners.lines(notes));
        }
    }

    /** Gathering a folder's art passes over the project in it, which is no news when that is the one that is open. */
    private boolean namesOnlyTheOpenProject(Message note) {
        List<Object> parts = note.arguments();
        return parts.size() == 2
                && parts.get(0) instanceof Path folder
                && parts.get(1) instanceof Message about
                && shell.document()
                        .file()
                        .filter(own -> about.arguments().equals(List.of(FileNames.relative(folder, own))))
                        .isPresent();
    }

    private void failed(Message reason) {
        shell.banners().warn(FAILED_BANNER, Text.sentence(reason));
    }
}
