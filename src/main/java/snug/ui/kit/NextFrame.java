package snug.ui.kit;

import javafx.animation.AnimationTimer;

/** Paints once, in the next frame, however often it is started. */
public final class NextFrame extends AnimationTimer {
    private final Runnable paint;

    public NextFrame(Runnable paint) {
        this.paint = paint;
    }

    @Override
    public void handle(long now) {
        stop();
        paint.run();
    }
}
