package snug.workflow.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import snug.art.ArtLibrary;
import snug.format.Output;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Faults;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.Subject;
import snug.workflow.follow.ArtChange;
import snug.workflow.follow.ArtChanges;

/** What stands between a project and a game that matches it. */
public final class Checks {
    private Checks() {}

    public static List<Message> problems(Project project, Path file, ArtLibrary library) {
        Report report = new Report();
        for (Sprite sprite : project.sprites()) {
            Exporter.refusal(sprite)
                    .or(() -> Faults.trouble(sprite.shapes()).map(reason -> reason.about(sprite.name())))
                    .ifPresent(report::fail);
            Faults.trouble(sprite.mesh().shapes())
                    .filter(reason -> sprite.mesh().subject().equals(Subject.PICTURE))
                    .ifPresent(reason ->
                            report.fail(Message.of("in its mesh, %s", reason).about(sprite.name())));
        }
        new ArtChanges(library)
                .find(project, project.artFiles(), Progress.NONE).stream()
                        .filter(change ->
                                change.kind() == ArtChange.Kind.MISSING || !isExported(project, change.sprite()))
                        .forEach(change -> report.fail(change.message()));
        Exporter exporter = new Exporter(library, file, List.of());
        for (ExportTarget target : project.targets()) {
            ExportPlan plan = exporter.plan(project, target, true, report);
            for (Output output : plan.outputs()) {
                if (!Files.exists(output.file())) {
                    report.fail(Message.of("has not been exported").about(output.file()));
                } else if (!Output.digest(output.file()).equals(Optional.of(Output.digest(output.text())))) {
                    report.fail(Message.of("differs from what the project would export")
                            .about(output.file()));
                }
            }
            exporter.leftovers(project, target, plan).forEach(left -> report.fail(Leftovers.message(left)));
        }
        return report.failures();
    }

    /** A target's plan then says what is wrong with its art. */
    private static boolean isExported(Project project, Id sprite) {
        return project.targets().stream()
                .anyMatch(target -> target.sprites() == null || target.sprites().contains(sprite));
    }
}
