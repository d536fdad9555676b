package snug.format.cocos;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** A prefab for each sprite, or the colliders of the nodes in one prefab or scene. */
public final class CocosFormat extends Format {
    static final List<String> SCENE_ENDINGS = List.of(".scene", ".fire");

    private static final int BOX2D_VERTICES = 8;
    private static final int PIXELS_PER_METRE = 32;

    private final Dialect dialect;

    private CocosFormat(Dialect dialect) {
        super(
                dialect.format(),
                ".prefab",
                dialect == Dialect.V3
                        ? Message.of("Cocos Creator 3 prefabs")
                        : Message.of("Cocos Creator 2.4 prefabs"));
        this.dialect = dialect;
    }

    public static CocosFormat version3() {
        return new CocosFormat(Dialect.V3);
    }

    public static CocosFormat version2() {
        return new CocosFormat(Dialect.V2);
    }

    @Override
    public boolean isNamedBy(Path file) {
        return super.isNamedBy(file) || isScene(file);
    }

    @Override
    public Traits traits() {
        Set<Feature> features = physicsAnd(
                Feature.FILE_PER_SPRITE,
                Feature.PATCHES,
                Feature.CLICK_AREAS,
                Feature.NAMES,
                Feature.DAMPING,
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
        BiFunction<Path, List<Sprite>, Output> make =
                (file, sprites) -> new CocosFile(export, dialect, assets, file).with(sprites);
        return scene ? List.of(make.apply(path, export.sprites())) : export.files(export.sprites(), Sprite::name, make);
    }

    private static boolean isScene(Path file) {
        return FileNames.hasAnyEnding(file, SCENE_ENDINGS);
    }
}
