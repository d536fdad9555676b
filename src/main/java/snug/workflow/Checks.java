package snug.workflow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import snug.format.Output;
import snug.io.Message;
import snug.project.ExportTarget;
import snug.project.Faults;
import snug.project.Project;
import snug.project.Sprite;

/** What stands between a project and a game that matches it. */
public final class Checks {
    private Checks() {}

    public static List<Message> problems(Project project, Path file, ArtLibrary library) {
        Report report = new Report();
        for (Sprite sprite : project.sprites()) {
            Exporter.refusal(sprite)
                    .or(() -> Faults.trouble(sprite.shapes()).map(reason -> reason.about(sprite.name())))
                    .ifPresent(report::fail);
        }
        new ArtChanges(library)
                .find(project, project.artFiles(), Progress.NONE)
                .forEach(change -> report.fail(change.message()));
        Exporter exporter = new Exporter(library, file, List.of());
        for (ExportTarget target : project.targets()) {
            for (Output output : exporter.plan(project, target, report)) {
                if (!Files.exists(output.file())) {
                    report.fail(Message.of("has not been exported").about(output.file()));
                } else if (!output.found().equals(output.written())) {
                    report.fail(Message.of("differs from what the project would export")
                            .about(output.file()));
                }
            }
        }
        return report.failures();
    }
}
