package snug.ui.panel;

import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.editor.Change;
import snug.editor.Editor;
import snug.image.Pixels;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;
import snug.trace.Defaults;
import snug.ui.kit.Latest;

/** The decoded art of the sprite on the canvas, once it is there, for views that must not wait for it. */
public final class ArtFacts {
    /** {@code automaticAlpha} is the cutoff that the tracer picks for this art. */
    public record Facts(Art art, Pixels pixels, int automaticAlpha) {}

    private record Asked(Project project, Sprite sprite, Layer layer) {}

    private final Editor editor;
    private final SimpleObjectProperty<Optional<Defaults>> defaults = new SimpleObjectProperty<>(Optional.empty());
    private final SimpleObjectProperty<Optional<Facts>> latest = new SimpleObjectProperty<>(Optional.empty());

    public ArtFacts(Editor editor) {
        this.editor = editor;
        ArtLibrary library = editor.library();
        Latest<Art, Facts> reading = new Latest<>(
                art -> new Facts(art, library.pixels(art.source()), Defaults.alpha(library.alpha(art.source()))),
                (art, facts) -> latest.set(facts));
        Tracer tracer = new Tracer(library);
        Latest<Asked, Defaults> sizing = new Latest<>(
                asked -> tracer.defaults(asked.project(), asked.sprite(), asked.layer()),
                (asked, found) -> defaults.set(found));
        editor.on(
                () -> editor.sprite().ifPresent(sprite -> {
                    reading.request(sprite.art());
                    if (!editor.inGesture()) {
                        sizing.request(new Asked(
                                editor.project(), sprite, editor.layer().orElseThrow()));
                    }
                }),
                Change.SHOWN,
                Change.ACTIVITY);
    }

    public Optional<Facts> current() {
        return latest.get()
                .filter(facts -> editor.sprite()
                        .filter(sprite ->
                                sprite.art().source().equals(facts.art().source()))
                        .isPresent());
    }

    /** What the tracer picks where the settings are open. Until it has seen the art, the image's size stands in. */
    public Defaults defaults(Art art) {
        return defaults.get().orElseGet(() -> Defaults.forSpan(Math.max(art.width(), art.height())));
    }

    public void addListener(Runnable listener) {
        defaults.addListener((source, before, now) -> listener.run());
        latest.addListener((source, before, now) -> listener.run());
    }
}
