package snug.cli;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;
import snug.art.ArtLibrary;
import snug.io.batch.Report;
import snug.project.Project;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Exporter;
import snug.workflow.follow.Survey;

/** {@code snug update}: what Update all and Save do in the window. */
final class UpdateCommand implements Command {
    @Override
    public String name() {
        return "update";
    }

    @Override
    public String operands() {
        return "PROJECT";
    }

    @Override
    public String summary() {
        return "follow changed art, keeping hand edits; save the project, and export";
    }

    @Override
    public Options options() {
        return new Options().addOption(OutputOptions.force());
    }

    @Override
    public int run(Call call, Console console) {
        Path file = call.project();
        ArtLibrary library = ArtLibrary.forEditing();
        Report report = new Report();
        Project stored = ProjectFiles.open(file);
        Project project = Survey.followAll(stored, library, report);
        if (!project.equals(stored) || library.foundMasks()) {
            ProjectFiles.write(project.mapSprites(library::withMask), file);
        }
        Exporter exporter = new Exporter(library, file, List.of());
        project.targets().forEach(target -> OutputOptions.write(exporter, project, target, call, report));
        return console.finish(report);
    }
}
