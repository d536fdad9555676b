package snug.workflow.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.collider.Traits;
import snug.derive.SpriteArt;
import snug.format.Formats;
import snug.format.Output;
import snug.format.Signatures;
import snug.image.Images;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Faults;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.ProjectFiles;
import snug.workflow.follow.ArtChange;
import snug.workflow.follow.ArtChanges;

/** Writes export targets without harming anyone's work, and never with a collider that was made for other art. */
public final class Exporter {
    /** A file that holds something which writing it would replace; or a target's path, when its folder has gone. */
    public record Conflict(Path file, Message reason, boolean folderGone) {
        public Message message() {
            return reason.about(file);
        }
    }

    private final ArtLibrary library;
    private final @Nullable Path projectFile;
    private final Set<Path> inputs;
    private final Ledger ledger = new Ledger();
    private final Map<Path, ExportTarget> writers = new HashMap<>();
    private final Map<Id, Message> refusals = new ConcurrentHashMap<>();
    private @Nullable Project judged;

    /** It never writes over the project, its art, or any of the other {@code inputs}. */
    public Exporter(ArtLibrary library, @Nullable Path projectFile, Collection<Path> inputs) {
        this.library = library;
        this.projectFile = projectFile;
        this.inputs = new HashSet<>(inputs);
        if (projectFile != null) {
            this.inputs.add(projectFile);
        }
    }

    /** The files that the target should hold now. */
    public List<Output> plan(Project project, ExportTarget target, Report report) {
        return plan(project, target, true, report).outputs();
    }

    /** The target's text alone, whatever is at its path. */
    public List<Output> print(Project project, ExportTarget target, Report report) {
        return plan(project, target, false, report).outputs();
    }

    /** Writes the target's files. Those in conflict are left alone and returned, unless {@code force} takes them. */
    public List<Conflict> write(Project project, ExportTarget target, Predicate<Path> force, Report report) {
        if (projectFile != null && !force.test(target.path())) {
            Optional<Path> gone = ProjectFiles.goneFolder(project, projectFile, target.path());
            if (gone.isPresent()) {
                return List.of(new Conflict(
                        target.path(), Message.of("is not exported, as the folder %s is not there", gone.get()), true));
            }
        }
        boolean inputFailed = projectFile == null && !report.failures().isEmpty();
        Set<Path> protectedFiles = Stream.of(
                        inputs.stream(),
                        project.artFiles().stream(),
                        Stream.ofNullable(target.options().template()))
                .flatMap(files -> files)
                .map(FileNames::real)
                .collect(Collectors.toSet());
        ExportPlan plan = plan(project, target, true, report);
        plan.outputs().stream()
                .map(output -> FileNames.folderOf(output.file()))
                .distinct()
                .forEach(Ledger::tidy);
        List<Conflict> conflicts = new ArrayList<>();
        for (Output output : plan.outputs()) {
            Path file = output.file();
            if (protectedFiles.contains(FileNames.real(file)) || Images.isImage(file) || ProjectFiles.isProject(file)) {
                report.fail(Message.of("is art, a project or an input, which an export never writes over")
                        .about(file));
            } else if (!writers.computeIfAbsent(file, unused -> target).equals(target)
                    && !Formats.named(target.format()).traits().has(Traits.Feature.PATCHES)) {
                report.fail(Message.of("is the file of two of this project's exports, so only the first was written")
                        .about(file));
            } else {
                List<Claim> claims = ledger.claims(file);
                Ownership owner = new Ownership(output, claims);
                Optional<Message> objection = force.test(file) || isSnugsUnrecorded(output, target, claims)
                        ? Optional.empty()
                        : owner.objection(projectFile).or(() -> owner.otherArt(protectedFiles));
                Claim claim = claim(project, plan.leads().get(file));
                objection.ifPresentOrElse(
                        reason -> conflicts.add(new Conflict(file, reason, false)),
                        () -> report.attempt(
                                file,
                                () -> inputFailed && !force.test(file)
                                        ? KeptEntries.in(output, claim, claims, report)
                                                .map(kept -> write(kept.output(), kept.claim(), claims, report))
                                        : Optional.of(write(output, claim, claims, report))));
            }
        }
        leftovers(project, target, plan).forEach(file -> report.note(Leftovers.message(file)));
        return conflicts;
    }

    /** The files that the project once wrote for sprites that have since been renamed or removed. */
    public List<Path> leftovers(Project project) {
        return project.targets().stream()
                .filter(target -> Formats.all().stream()
                        .anyMatch(format -> format.name().equals(target.format())
                                && format.traits().has(Traits.Feature.FILE_PER_SPRITE)))
                .flatMap(target -> leftovers(project, target, plan(project, target, true, new Report())).stream())
                .distinct()
                .toList();
    }

    /** Why a sprite's shapes cannot be exported, if they cannot. */
    public static Optional<Message> refusal(Sprite sprite) {
        return Faults.first(sprite.shapes())
                .map(reason -> Message.of("not exported, as %s", reason).about(sprite.name()));
    }

    List<Path> leftovers(Project project, ExportTarget target, ExportPlan plan) {
        return projectFile == null ? List.of() : Leftovers.of(project, projectFile, target, plan, ledger);
    }

    ExportPlan plan(Project project, ExportTarget target, boolean toFiles, Report report) {
        if (!project.equals(judged)) {
            judge(project);
        }
        return ExportPlan.of(project, target, refusals, toFiles, new SpriteArt(library), report);
    }

    private void judge(Project project) {
        judged = project;
        refusals.clear();
        if (projectFile != null) {
            new ArtChanges(library)
                    .find(project, project.artFiles(), Progress.NONE).stream()
                            .filter(change -> change.kind() != ArtChange.Kind.MISSING)
                            .forEach(change -> refusals.put(
                                    change.sprite(),
                                    Message.of("%s, so it is not exported until it is updated", change.message())));
        }
        project.sprites().parallelStream()
                .forEach(sprite -> refusal(sprite).ifPresent(reason -> refusals.put(sprite.id(), reason)));
    }

    /** What was printed to a file, or named with {@code -o} before that left a record, is known by its first lines. */
    private boolean isSnugsUnrecorded(Output output, ExportTarget target, List<Claim> claims) {
        return projectFile == null
                && claims.isEmpty()
                && output.file().equals(target.path())
                && output.found().containsKey(Output.WHOLE)
                && new Report()
                        .attempt(output.file(), () -> InputFiles.text(output.file()))
                        .filter(Signatures::isSnugs)
                        .isPresent();
    }

    private Claim claim(Project project, @Nullable Sprite lead) {
        Map<String, Path> sources = new HashMap<>();
        if (projectFile == null) {
            (lead == null ? project.sprites() : List.of(lead))
                    .forEach(sprite ->
                            sources.put(sprite.name(), sprite.art().source().file()));
        }
        return new Claim(projectFile, lead == null ? null : lead.art().source().image(), Map.of(), sources);
    }

    /** The record comes first, so that a killed export leaves no file unclaimed. */
    private boolean write(Output output, Claim claim, List<Claim> earlier, Report report) {
        Path file = output.file();
        List<Claim> claims = new Ownership(output, earlier).claimsFor(claim);
        List<Claim> recorded = ledger.recorded(file);
        Report recording = new Report();
        if (!FileNames.isDevice(file)
                && !Files.isDirectory(file)
                && !(recorded.containsAll(claims) && recorded.get(0).equals(claims.get(0)))) {
            recording.attempt(file, () -> {
                ledger.record(file, claims);
                return claims;
            });
        }
        boolean changed = AtomicFile.write(file, output.text());
        // Where neither can be written, the export's own failure says all.
        report.add(recording);
        return changed;
    }
}
