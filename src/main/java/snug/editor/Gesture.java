package snug.editor;

import java.util.function.UnaryOperator;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;

/** A drag, of a vertex or of a slider: any number of changes that make one undo step. Once it has ended, calls do nothing. */
public final class Gesture {
    final Message label;
    final Snapshot start;

    /** While a tool holds vertices by their index, no re-trace may replace them. */
    boolean holdsShapes = true;

    private final Editor editor;

    Gesture(Editor editor, Message label, Snapshot start) {
        this.editor = editor;
        this.label = label;
        this.start = start;
    }

    /** Shows the project as it was at the start, with this change. Each call replaces the one before. */
    public void project(UnaryOperator<Project> change) {
        show(start.changed(change));
    }

    /** The same, for the sprite on the canvas. */
    public void sprite(UnaryOperator<Sprite> change) {
        show(start.spritesChanged(false, change));
    }

    /** The same, for every chosen sprite. */
    public void chosenSprites(UnaryOperator<Sprite> change) {
        show(start.spritesChanged(true, change));
    }

    /** The same, for the edited layer. */
    public void layer(UnaryOperator<Layer> change) {
        show(start.layersChanged(false, change));
    }

    /** The same, for that layer of every chosen sprite. */
    public void chosenLayers(UnaryOperator<Layer> change) {
        show(start.layersChanged(true, change));
    }

    /** Changes the edited layer as it is now, and traces it again off the UI thread. */
    public void retrace(UnaryOperator<Layer> change) {
        retrace(false, change);
    }

    /** The same, for every chosen sprite. */
    public void retraceChosen(UnaryOperator<Layer> change) {
        retrace(true, change);
    }

    /** False once it has ended, which an undo or another edit may bring about. */
    public boolean isOpen() {
        return editor.isUnderWay(this);
    }

    /** Ends it. One that changed nothing leaves no undo step. */
    public void commit() {
        editor.end(this, true);
    }

    /** Ends it, and puts everything back. */
    public void cancel() {
        editor.end(this, false);
    }

    private void retrace(boolean allChosen, UnaryOperator<Layer> change) {
        holdsShapes = false;
        show(editor.snapshot().retraced(allChosen, change));
    }

    private void show(Snapshot next) {
        editor.show(this, next);
    }
}
