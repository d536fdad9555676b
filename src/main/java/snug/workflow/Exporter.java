package snug.workflow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.format.ArtAccess;
import snug.format.Export;
import snug.format.Format;
import snug.format.Formats;
import snug.format.Output;
import snug.format.Traits;
import snug.image.Images;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportTarget;
import snug.project.Faults;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Works out what an export target should write, and writes it without harming anyone's work. */
public final class Exporter {
    /** A file that holds something which writing it would replace. */
    public record Conflict(Path file, Message reason) {
        public Message message() {
            return reason.about(file);
        }
    }

    /** {@code images} holds the art behind each file that is one sprite's or animation's. */
    private record Plan(List<Output> outputs, Map<Path, Path> images) {
        static final Plan NOTHING = new Plan(List.of(), Map.of());
    }

    private final ArtAccess art;
    private final @Nullable Path projectFile;
    private final Set<Path> inputs;
    private final Map<Path, ExportTarget> writers = new HashMap<>();

    /** It never writes over the project, its art, or any of the other {@code inputs}. */
    public Exporter(ArtLibrary library, @Nullable Path projectFile, Collection<Path> inputs) {
        this.art = new SpriteArt(library);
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
        List<Conflict> conflicts = new ArrayList<>();
        Map<Path, Ledger> ledgers = new HashMap<>();
        Set<Path> protectedFiles = Stream.of(
                        inputs.stream(),
                        project.artFiles().stream(),
                        Stream.ofNullable(target.options().template()))
                .flatMap(files -> files)
                .map(FileNames::real)
                .collect(Collectors.toSet());
        Plan plan = plan(project, target, true, report);
        for (Output output : plan.outputs()) {
            Path file = output.file();
            Format format = Formats.named(target.format());
            Ledger ledger = ledgers.computeIfAbsent(FileNames.folderOf(file), Ledger::new);
            // Naming a plain output file on the command line is leave to replace it.
            boolean guarded = projectFile != null
                    || ledger.knows(file)
                    || !file.equals(FileNames.absolute(target.path()))
                    || format.holdsUsersWork();
            Optional<Message> objection = force.test(file)
                    ? Optional.empty()
                    : guarded
                            ? ledger.objection(output, projectFile).or(() -> ledger.otherArt(file, protectedFiles))
                            : asInput(output);
            if (protectedFiles.contains(FileNames.real(file)) || Images.isImage(file) || ProjectFiles.isProject(file)) {
                report.fail(Message.of("is art, a project or an input, which an export never writes over")
                        .about(file));
            } else if (!writers.computeIfAbsent(file, unused -> target).equals(target)
                    && !format.traits().has(Traits.Feature.PATCHES)) {
                report.fail(Message.of("is the file of two of this project's exports, so only the first was written")
                        .about(file));
            } else if (objection.isPresent()) {
                conflicts.add(new Conflict(file, objection.get()));
            } else if (report.attempt(file, () -> AtomicFile.write(file, output.text()))
                            .isPresent()
                    && guarded
                    && Files.isRegularFile(file)) {
                ledger.record(output, projectFile, plan.images().get(file));
            }
        }
        if (projectFile != null && target.sprites() == null && report.failures().isEmpty()) {
            ledgers.values().stream()
                    .flatMap(ledger -> ledger.spriteFilesOf(projectFile))
                    .filter(file -> !writers.containsKey(file)
                            && Formats.named(target.format()).isNamedBy(file))
                    .sorted()
                    .forEach(file ->
                            report.note(Message.of("is no longer exported, as its sprite was renamed or removed")
                                    .about(file)));
        }
        ledgers.forEach((folder, ledger) -> report.attempt(folder, () -> {
            ledger.save();
            return ledger;
        }));
        return conflicts;
    }

    /** Why a sprite cannot be exported, if it cannot. */
    public static Optional<Message> refusal(Sprite sprite) {
        return Faults.first(sprite.shapes())
                .map(reason -> Message.of("not exported, as %s", reason).about(sprite.name()));
    }

    private Plan plan(Project project, ExportTarget target, boolean toFiles, Report report) {
        return report.attempt(target.path(), () -> {
                    Format format = Formats.named(target.format());
                    Set<String> wanted = new HashSet<>(Objects.requireNonNullElseGet(
                            target.sprites(), () -> project.spritesByName().keySet()));
                    project.sprites().stream()
                            .filter(sprite -> sprite.art().source().isUnlinked() && wanted.remove(sprite.name()))
                            .forEach(sprite -> report.note(Message.of("not exported, as its picture is gone")
                                    .about(sprite.name())));
                    Project chosen = project.renamed(name -> wanted.contains(name) ? name : null);
                    if (target.sprites() != null && chosen.sprites().isEmpty()) {
                        throw SnugException.in(target.path(), "is not exported, as none of its sprites is left");
                    }
                    Project valid = withoutRefused(chosen, report);
                    boolean whole = valid.sprites().size() == chosen.sprites().size();
                    Export export = new Export(format, valid, target.options(), target.path(), toFiles, art);
                    // A file that holds every sprite would lose the refused one's previous collider.
                    boolean shared = !format.traits().has(Traits.Feature.FILE_PER_SPRITE) || export.pathIsFile();
                    if (!whole && (valid.sprites().isEmpty() || shared)) {
                        return Plan.NOTHING;
                    }
                    valid.sprites().stream()
                            .filter(sprite -> sprite.shapes().stream().anyMatch(Shape::flagged))
                            .forEach(sprite ->
                                    report.note(Message.of("is exported with a shape that may no longer fit the art")
                                            .about(sprite.name())));
                    List<Output> outputs = format.write(export);
                    export.notes().forEach(report::note);
                    export.failures().forEach(report::fail);
                    return new Plan(outputs, export.imagesByFile());
                })
                .orElse(Plan.NOTHING);
    }

    /** An animation's frames may share a file, so they are held back together. */
    private static Project withoutRefused(Project project, Report report) {
        Set<String> refused = new HashSet<>();
        project.sprites().parallelStream()
                .flatMap(sprite -> refusal(sprite).map(why -> Map.entry(sprite.name(), why)).stream())
                .toList()
                .forEach(entry -> {
                    refused.add(entry.getKey());
                    report.fail(entry.getValue());
                });
        project.animations().stream()
                .filter(animation -> animation.spriteNames().stream().anyMatch(refused::contains))
                .toList()
                .forEach(animation -> refused.addAll(animation.spriteNames()));
        return project.without(refused);
    }

    /** {@code -o hero.json} is an easy slip when that is the descriptor of hero.png. */
    private static Optional<Message> asInput(Output output) {
        if (output.found().isEmpty() || output.found().equals(output.written())) {
            return Optional.empty();
        }
        return new Report()
                .attempt(output.file(), () -> Inputs.read(output.file(), false))
                .flatMap(contents -> contents)
                .map(contents -> Message.of("is an atlas or another tool's project"));
    }
}
