package snug.format.godot;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;
import snug.project.ExportOptions;

/** A scene for each sprite or animation: its art and collision nodes under a body. */
public final class GodotSceneFormat implements Format {
    private final Dialect dialect;

    private GodotSceneFormat(Dialect dialect) {
        this.dialect = dialect;
    }

    public static Format godot4() {
        return new GodotSceneFormat(Dialect.GODOT_4);
    }

    public static Format godot3() {
        return new GodotSceneFormat(Dialect.GODOT_3);
    }

    @Override
    public String name() {
        return dialect.pick("godot3", "godot");
    }

    @Override
    public Message title() {
        return Message.of("Godot %d: a scene for each sprite", dialect.pick(3, 4));
    }

    @Override
    public String ending() {
        return ".tscn";
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.PIVOT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.complementOf(EnumSet.of(
                        Feature.FREE_AXES,
                        Feature.HIT_MASK,
                        Feature.AIR_FRICTION,
                        Feature.GROUPS,
                        Feature.CONTACT_MASKS,
                        Feature.STATIC_FRICTION,
                        Feature.SPEED_LIMITS)));
    }

    @Override
    public List<Output> write(Export export) {
        List<Subject> subjects = Subject.of(export);
        if (export.pathIsFile()) {
            return List.of(new ScenePatch(export, dialect, export.path(), subjects).output());
        }
        // Files get their names in order, so that a clash is settled the same way each time.
        subjects.forEach(subject -> export.fileFor(subject.name()));
        return subjects.parallelStream()
                .flatMap(subject -> export.attempt(() ->
                        new ScenePatch(export, dialect, export.fileFor(subject.name()), List.of(subject)).output()))
                .toList();
    }

    @Override
    public Optional<Output> withdraw(Path file, String text) {
        return Optional.of(new Document(FileNames.absolute(file), text))
                .filter(document -> document.head().tag().equals("gd_scene"))
                .map(SceneCleanup::of);
    }
}
