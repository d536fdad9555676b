package snug.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.GameCharacter;
import snug.project.Sprite;

/** What a reader has found so far. A part of the file that is at fault costs only itself. */
public final class Findings {
    private final List<Sprite> sprites = new ArrayList<>();
    private final Set<Message> notes = new LinkedHashSet<>();
    private final Set<Message> failures = new LinkedHashSet<>();

    public void add(Sprite sprite) {
        sprites.add(sprite);
    }

    public void note(Message note) {
        notes.add(note);
    }

    public void fail(Message failure) {
        failures.add(failure);
    }

    /** False when the reading failed, which is then recorded. */
    public boolean attempt(Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (SnugException e) {
            fail(e.reason());
            return false;
        }
    }

    /** Whether there is neither a sprite nor a reason why not. */
    public boolean isEmpty() {
        return sprites.isEmpty() && failures.isEmpty();
    }

    /** For a reader that may meet one fault first as a note, and then as a failure. */
    public void dropNotesThatFailed() {
        notes.removeAll(failures);
    }

    public SpriteReader.Contents contents(List<GameCharacter> characters) {

        return new SpriteReader.Contents(List.copyOf(sprites), characters, List.copyOf(notes), List.copyOf(failures));
    }
}
