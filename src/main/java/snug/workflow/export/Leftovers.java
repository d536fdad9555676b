package snug.workflow.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import snug.art.Folders;
import snug.collider.Traits;
import snug.format.Format;
import snug.format.Formats;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;
import snug.project.ExportTarget;
import snug.project.Project;

/** The files that a project once wrote for sprites that have since been renamed or removed. {@link Withdrawal} removes them. */
public final class Leftovers {
    private Leftovers() {}

    public static Message message(Path file) {
        return Message.of("is no longer exported, as its sprite was renamed or removed")
                .about(file);
    }

    static List<Path> of(Project project, Path projectFile, ExportTarget target, ExportPlan plan, Ledger ledger) {
        if (!plan.complete() || !Files.isDirectory(target.path())) {
            return List.of();
        }
        Format format = Formats.named(target.format());
        if (!format.traits().has(Traits.Feature.FILE_PER_SPRITE)) {
            return List.of();
        }
        Set<Path> written = plan.outputs().stream().map(Output::file).collect(Collectors.toSet());
        // Another target may write other sprites, or the same ones, inside this one's folder.
        List<ExportTarget> others = project.targets().stream()
                .filter(other -> !other.path().equals(target.path())
                        || (other.sprites() != null && !other.sprites().equals(target.sprites()))
                        || (other.sprites() == null && target.sprites() != null))
                .filter(other -> other.path().startsWith(target.path()))
                .toList();
        return Folders.foldersIn(target.path()).stream()
                .flatMap(ledger::filesIn)
                .filter(file -> !written.contains(file) && format.isNamedBy(file) && Files.exists(file))
                .filter(file -> others.stream().noneMatch(other -> file.startsWith(other.path())))
                .filter(file -> ledger.claims(file).stream()
                        .limit(1)
                        .anyMatch(claim -> claim.image() != null
                                && claim.project() != null
                                && FileNames.same(claim.project(), projectFile)))
                .sorted()
                .toList();
    }
}
