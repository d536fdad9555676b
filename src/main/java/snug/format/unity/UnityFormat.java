package snug.format.unity;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.patch.Digests;
import snug.format.patch.Patch;
import snug.geometry.Ring;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** Patches the physics shapes in each image's .meta file. */
public final class UnityFormat extends Format {
    private static final String ENDING = ".meta";

    public UnityFormat() {
        super("unity", ENDING, Message.of("Unity, in each image's .meta file"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.CENTRE,
                ExportOptions.YAxis.UP,
                Traits.NO_CAP,
                0,
                EnumSet.of(Feature.FILE_PER_SPRITE, Feature.PATCHES));
    }

    @Override
    public List<Output> write(Export export) {
        Map<Path, List<Sprite>> byImage = export.sprites().stream()
                .collect(Collectors.groupingBy(UnityFormat::image, LinkedHashMap::new, Collectors.toList()));
        Map<Path, List<Sprite>> byMeta = new LinkedHashMap<>();
        byImage.forEach((image, sprites) -> byMeta.computeIfAbsent(
                        metaOf(export, image, sprites.get(0).name(), byImage.size() == 1), unused -> new ArrayList<>())
                .addAll(sprites));
        if (export.pathIsFile() && !byMeta.isEmpty() && !byMeta.containsKey(export.path())) {
            throw SnugException.in(export.path(), "is not the .meta file of any of these images");
        }
        return List.copyOf(byMeta.entrySet()).parallelStream()
                .flatMap(entry -> export.attempt(() -> patch(export, entry.getKey(), entry.getValue())))
                .toList();
    }

    private static Path metaOf(Export export, Path image, String spriteName, boolean onlyImage) {
        String name = FileNames.nameOf(image) + ENDING;
        Path beside = image.resolveSibling(name);
        Path path = export.path();
        if (export.pathIsFile()) {
            return onlyImage || FileNames.nameOf(path).equals(name) ? path : beside;
        }
        // Inside the target's folder, a .meta of the same name elsewhere belongs to another image.
        if (!export.toFiles() || (image.startsWith(path) && Files.exists(beside))) {
            return beside;
        }
        return Stream.of(export.fileFor(spriteName).resolveSibling(name), path.resolve(name))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(beside);
    }

    private static Output patch(Export export, Path file, List<Sprite> sprites) {
        if (sprites.stream().map(UnityFormat::image).distinct().count() > 1) {
            throw SnugException.in(file, "cannot hold the shapes of two images that have the same name");
        }
        if (!Files.exists(file)) {
            throw SnugException.in(file, "is missing: put the image into the Unity project, which makes this file");
        }
        UnityMeta meta = new UnityMeta(file, InputFiles.textToPatch(file));
        Images.Size size = sprites.get(0).art().pageSize();
        if (!meta.isSliced()
                && sprites.size() > 1
                && sprites.get(0).art().source().frame() != null) {
            throw SnugException.in(file, "is one sprite: in Unity, set its Sprite Mode to Multiple and slice it");
        }
        SheetShapes shapes = new SheetShapes(export, image(sprites.get(0)), sprites);
        Map<UnityMeta.Slot, List<Ring>> changes = new LinkedHashMap<>();
        Patch patch = new Patch(file, export::note);
        for (UnityMeta.Slot slot : meta.slots(size)) {
            shapes.paths(slot.area())
                    .filter(paths -> patch.record(slot.key(), spelled(slot.paths()), spelled(paths)))
                    .ifPresent(paths -> changes.put(slot, paths));
        }
        if (shapes.unplaced().size() == sprites.size()) {
            throw SnugException.in(file, "has no sprite rectangle on this art: slice the image in Unity first");
        }
        shapes.unplaced()
                .forEach(sprite ->
                        export.note(sprite, Message.of("not exported, as Unity has no sprite rectangle on it")));
        return patch.output(meta.with(changes));
    }

    private static List<String> spelled(List<Ring> paths) {
        return paths.stream().map(path -> Digests.floats(path.points())).toList();
    }

    private static Path image(Sprite sprite) {
        return sprite.art().source().image();
    }
}
