package snug.format.cocos;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;

/** A prefab for each sprite, or the colliders of the nodes in one prefab or scene. */
public final class CocosFormat implements Format {
    static final List<String> SCENE_ENDINGS = List.of(".scene", ".fire");

    private static final int BOX2D_VERTICES = 8;
    private static final int PIXELS_PER_METRE = 32;

    private final Dialect dialect;

    private CocosFormat(Dialect dialect) {
        this.dialect = dialect;
    }

    public static CocosFormat version3() {
        return new CocosFormat(Dialect.V3);
    }

    public static CocosFormat version2() {
        return new CocosFormat(Dialect.V2);
    }

    @Override
    public String name() {
        return dialect.format();
    }

    @Override
    public Message title() {
        return dialect == Dialect.V3 ? Message.of("Cocos Creator 3 prefabs") : Message.of("Cocos Creator 2.4 prefabs");
    }

    @Override
    public String ending() {
        return ".prefab";
    }

    @Override
    public boolean isNamedBy(Path file) {
        return Format.super.isNamedBy(file) || isScene(file);
    }

    @Override
    public Traits traits() {
        Set<Feature> features = EnumSet.of(
                Feature.FILE_PER_SPRITE,
                Feature.PATCHES,
                Feature.CIRCLES,
                Feature.CLICK_AREAS,
                Feature.NAMES,
                Feature.TAGS,
                Feature.SENSORS,
                Feature.DENSITY,
                Feature.FRICTION,
                Feature.RESTITUTION,
                Feature.BODY_TYPES,
                Feature.DAMPING,
                Feature.GRAVITY_SCALE,
                Feature.FIXED_ROTATION,
                Feature.BULLETS);
        if (dialect == Dialect.V3) {
            features.add(Feature.FILTERS);
        }
        return new Traits(
                ExportOptions.Origin.PIVOT, ExportOptions.YAxis.UP, BOX2D_VERTICES, PIXELS_PER_METRE, features);
    }

    @Override
    public List<Output> write(Export export) {
        CocosAssets assets = new CocosAssets();
        Path path = export.path();
        boolean scene = isScene(path);
        if (scene && !Files.exists(path)) {
            throw SnugException.in(path, "does not exist: save the scene in Cocos Creator first, or name a prefab");
        }
        if (scene || export.pathIsFile()) {
            return List.of(new CocosFile(export, dialect, assets, path).with(export.sprites()));
        }
        // Names that clash get their numbers in the order of the sprites, not of the threads.
        export.sprites().forEach(sprite -> export.fileFor(sprite.name()));
        return export.sprites().parallelStream()
                .flatMap(sprite -> export.attempt(() ->
                        new CocosFile(export, dialect, assets, export.fileFor(sprite.name())).with(List.of(sprite))))
                .toList();
    }

    private static boolean isScene(Path file) {
        return SCENE_ENDINGS.stream().anyMatch(ending -> FileNames.hasEnding(file, ending));
    }
}
