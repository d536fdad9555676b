package snug.format.godot;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import snug.format.Export;
import snug.format.Output;
import snug.format.patch.Patch;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/**
 * One file on its way to being written: its text, and the colliders that it held and will hold.
 *
 * @param isNew false when the file was there before
 */
record FileEdit(Export export, GodotDocument document, Meanings meanings, Patch patch, boolean isNew) {
    /** The metadata that marks what Snug made. It names the sprite or animation. */
    static final String MARK = "snug";

    private static final int NAMED = 12;

    /** Opens the file, or starts it from {@code blank}. It must be of the same kind and Godot version as that. */
    static FileEdit open(Export export, Path file, String blank) {
        Stream<Path> images =
                export.sprites().stream().map(sprite -> sprite.art().source().image());
        ResourcePaths paths = new ResourcePaths(file, images.findFirst().orElse(file));
        GodotDocument model = new GodotDocument(file, blank, paths);
        GodotDocument document = export.existing(file)
                .map(text -> new GodotDocument(file, text, paths))
                .orElse(model);
        if (!document.head().tag().equals(model.head().tag())
                || !document.head().type().equals(model.head().type())) {
            throw SnugException.in(file, "is another kind of Godot file than this format writes");
        }
        if (document.dialect() != model.dialect()) {
            throw SnugException.in(
                    file,
                    "belongs to Godot %d, and this format is for Godot %d",
                    document.dialect().pick(3, 4),
                    model.dialect().pick(3, 4));
        }
        if (document.equals(model) && !paths.hasProject()) {
            export.note(Message.of("no project.godot was found, so images are named by relative paths"));
        }
        Patch patch = new Patch(file, export::note);
        return new FileEdit(export, document, new Meanings(document), patch, document.equals(model));
    }

    Given given() {
        return new Given(document, patch);
    }

    Dialect dialect() {
        return document.dialect();
    }

    void note(Message message) {
        patch.note(message);
    }

    String texture(Sprite sprite) {
        Path image = sprite.art().source().image();
        if (document.paths().isOutside(image)) {
            export.note(Message.of("lies outside the Godot project, so the game will not find it")
                    .about(image));
        }
        return document.texture(image);
    }

    /** Names, in one message, the sprites that a file of the user's does not show and is not given. */
    void noteLeftOut(List<String> names) {
        if (!names.isEmpty()) {
            String some = String.join(", ", names.subList(0, Math.min(NAMED, names.size())));
            note(Message.of(
                    "does not show %d of the sprites, which are left out (--add-missing adds them): %s",
                    names.size(), names.size() > NAMED ? some + ", …" : some));
        }
    }

    Output output() {
        document.linked().unread().forEach(export::note);
        return patch.output(document.text());
    }
}
