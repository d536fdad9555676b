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
public final class GodotSceneFormat extends Format {
    private final Dialect dialect;

    private GodotSceneFormat(Dialect dialect) {
        super(
                dialect.pick("godot3", "godot"),
                ".tscn",
                Message.of("Godot %d: a scene for each sprite", dialect.pick(3, 4)));
        this.dialect = dialect;
    }

    public static Format godot4() {
        return new GodotSceneFormat(Dialect.GODOT_4);
    }

    public static Format godot3() {
        return new GodotSceneFormat(Dialect.GODOT_3);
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
        return export.files(
                Actor.of(export),
                Actor::name,
                (file, actors) -> new ScenePatch(export, dialect, file, actors).output());
    }

    @Override
    public Optional<Output> withdraw(Path file, String text) {
        return Optional.of(new GodotDocument(FileNames.absolute(file), text))
                .filter(document -> document.head().tag().equals("gd_scene"))
                .map(SceneCleanup::of);
    }
}
