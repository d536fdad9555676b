package snug.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import snug.art.ArtLibrary;
import snug.derive.Measures;
import snug.derive.Tracer;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Project;

/** Opens the files that Snug was started with on another core, while the window is still being built. */
public final class HeadStart {
    private final ArtLibrary library = ArtLibrary.forEditing();
    private final CompletableFuture<Opened> opened = new CompletableFuture<>();

    public HeadStart(List<Path> paths) {
        Thread thread = new Thread(() -> open(paths), "snug-head-start");
        thread.setDaemon(true);
        thread.start();
    }

    public ArtLibrary library() {
        return library;
    }

    public boolean isDone() {
        return opened.isDone();
    }

    /** Waits for the result, and fails as {@link Opened#from} does. */
    public Opened await() {
        try {
            return opened.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof SnugException known ? known : e;
        }
    }

    private void open(List<Path> paths) {
        Project project = opened.completeAsync(() -> Opened.from(paths, library), Runnable::run)
                .thenApply(Opened::project)
                .exceptionally(failure -> Project.EMPTY)
                .join();
        // The results are not needed: this fills the caches and loads the code that the first sprite wants.
        project.sprites().stream()
                .findFirst()
                .ifPresent(first -> new Report().attempt(first.art().source().image(), () -> {
                    library.current(first.art().source());
                    return Measures.of(
                            project,
                            first.shapes().isEmpty()
                                    ? first.withLayer(new Tracer(library)
                                            .traced(project, first, first.collider())
                                            .layer())
                                    : first,
                            library,
                            false);
                }));
    }
}
