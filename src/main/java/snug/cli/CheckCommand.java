package snug.cli;

import java.nio.file.Path;
import org.apache.commons.cli.Options;
import snug.art.ArtLibrary;
import snug.io.batch.Report;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Checks;

/** {@code snug check}: for a build that must not ship a wrong collider. It changes nothing. */
final class CheckCommand implements Command {
    @Override
    public String name() {
        return "check";
    }

    @Override
    public String operands() {
        return "PROJECT";
    }

    @Override
    public String summary() {
        return "report invalid shapes, stale art and stale exports; exit 1 if any";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public int run(Call call, Console console) {
        Path file = call.project();
        Report report = new Report();
        Checks.problems(ProjectFiles.open(file), file, ArtLibrary.forBatch()).forEach(report::fail);
        return console.finish(report);
    }
}
