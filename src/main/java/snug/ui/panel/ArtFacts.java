package snug.ui.panel;

import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import snug.editor.Editor;
import snug.image.Pixels;
import snug.project.Art;
import snug.trace.Defaults;
import snug.ui.kit.Latest;
import snug.workflow.ArtLibrary;

/** The decoded art of the sprite on the canvas, once it is there, for views that must not wait for it. */
public final class ArtFacts {
    /** {@code automaticAlpha} is the cutoff that the tracer picks for this art. */
    public record Facts(Art art, Pixels pixels, int automaticAlpha) {}

    private final Editor editor;
    private final SimpleObjectProperty<Optional<Facts>> latest = new SimpleObjectProperty<>(Optional.empty());

    public ArtFacts(Editor editor) {
        this.editor = editor;
        ArtLibrary library = editor.library();
        Latest<Art, Facts> reading = new Latest<>(
                art -> new Facts(art, library.pixels(art.source()), Defaults.alpha(library.alpha(art.source()))),
                (art, facts) -> latest.set(facts));
        editor.addListener(() -> editor.sprite().ifPresent(sprite -> reading.request(sprite.art())));
    }

    public Optional<Facts> current() {
        return latest.get()
                .filter(facts -> editor.sprite()
                        .filter(sprite ->
                                sprite.art().source().equals(facts.art().source()))
                        .isPresent());
    }

    public void addListener(Runnable listener) {
        latest.addListener((source, before, now) -> listener.run());
    }
}
