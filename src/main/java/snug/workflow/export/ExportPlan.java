package snug.workflow.export;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import snug.collider.ArtAccess;
import snug.collider.Traits;
import snug.format.Export;
import snug.format.Format;
import snug.format.Formats;
import snug.format.Output;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/**
 * What one target should write.
 *
 * @param leads the sprite behind each file that is one sprite's or animation's
 * @param complete false when a sprite was held back, or a file could not be made
 */
record ExportPlan(List<Output> outputs, Map<Path, Sprite> leads, boolean complete) {
    private static final ExportPlan NOTHING = new ExportPlan(List.of(), Map.of(), false);

    /** {@code refusals} says why sprites must not be written. */
    static ExportPlan of(
            Project project,
            ExportTarget target,
            Map<Id, Message> refusals,
            boolean toFiles,
            ArtAccess art,
            Report report) {
        return report.attempt(target.path(), () -> {
                    Format format = Formats.named(target.format());
                    Project chosen = chosen(project, target, report);
                    Project valid = withoutRefused(chosen, refusals, report);
                    boolean whole = valid.sprites().size() == chosen.sprites().size();
                    Export export = new Export(format, valid, target.options(), target.path(), toFiles, art);
                    // A file that holds every sprite would lose the refused one's previous collider.
                    boolean shared = !format.traits().has(Traits.Feature.FILE_PER_SPRITE) || export.pathIsFile();
                    if (!whole && (valid.sprites().isEmpty() || shared)) {
                        return NOTHING;
                    }
                    valid.sprites().stream()
                            .filter(sprite -> sprite.shapes().stream().anyMatch(Shape::flagged))
                            .forEach(sprite ->
                                    report.note(Message.of("is exported with a shape that may no longer fit the art")
                                            .about(sprite.name())));
                    List<Output> outputs = format.write(export);
                    export.notes().forEach(report::note);
                    export.failures().forEach(report::fail);
                    return new ExportPlan(
                            outputs,
                            export.leadsByFile(),
                            whole && export.failures().isEmpty());
                })
                .orElse(NOTHING);
    }

    private static Project chosen(Project project, ExportTarget target, Report report) {
        Set<Id> wanted = new HashSet<>(Objects.requireNonNullElseGet(target.sprites(), project::spriteIds));
        project.sprites().stream()
                .filter(sprite -> !sprite.art().source().linked() && wanted.remove(sprite.id()))
                .forEach(sprite -> report.note(
                        Message.of("not exported, as its picture is gone").about(sprite.name())));
        Project chosen = project.without(
                project.spriteIds().stream().filter(id -> !wanted.contains(id)).toList());
        if (target.sprites() != null && chosen.sprites().isEmpty()) {
            throw SnugException.in(target.path(), "is not exported, as none of its sprites is left");
        }
        return chosen;
    }

    /** An animation's frames may share a file, so they are held back together. */
    private static Project withoutRefused(Project project, Map<Id, Message> refusals, Report report) {
        Set<Id> refused = new HashSet<>();
        for (Sprite sprite : project.sprites()) {
            Message refusal = refusals.get(sprite.id());
            if (refusal != null) {
                refused.add(sprite.id());
                report.fail(refusal);
            }
        }
        project.characters().stream()
                .map(GameCharacter::frames)
                .filter(frames -> frames.stream().anyMatch(refused::contains))
                .toList()
                .forEach(refused::addAll);
        return project.without(refused);
    }
}
