package snug.ui.stage;

import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;
import snug.derive.SpriteArt;
import snug.editor.Editor;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.stage.Moment;
import snug.stage.Playback;
import snug.stage.Simulation;
import snug.ui.kit.Latest;

/** Plays, pauses and resets the stage's physics, which runs on a worker and never holds up the window. */
final class Clock {
    /** One run of the Pour command lasts this many steps. */
    private static final int SHOWER_STEPS = 160;

    private final Editor editor;
    private final Runnable onChange;
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            seconds += lastFrame == 0 ? 0 : Math.min(0.1, (now - lastFrame) / 1e9);
            lastFrame = now;
            cue();
        }
    };
    private @Nullable Latest<Playback.Cue, Playback.Shown> worker;
    private Playback.Shown shown = Playback.Shown.NOTHING;
    private Playback.@Nullable Pour pour;
    private boolean playing;
    private int run;
    private double seconds;
    private long lastFrame;

    Clock(Editor editor, Runnable onChange) {
        this.editor = editor;
        this.onChange = onChange;
    }

    Playback.Shown shown() {
        return shown;
    }

    boolean isPlaying() {
        return playing;
    }

    void play(boolean play) {
        playing = play;
        lastFrame = 0;
        if (play) {
            frames.start();
        } else {
            frames.stop();
        }
        onChange.run();
    }

    void reset() {
        run++;
        seconds = 0;
        pour = null;
        shown = new Playback.Shown(shown.fixtures(), Moment.START);
        play(false);
    }

    /** Pours for a few seconds, from just above the area. */
    void shower(Bounds over, double radius) {
        Point middle = new Point(over.centre().x(), over.minY() - 4 * radius);
        pour = new Playback.Pour(middle, over.width(), radius, step() + SHOWER_STEPS);
        play(true);
    }

    /** Pours until {@link #stopPouring}. */
    void pourAt(Point at, double radius) {
        pour = new Playback.Pour(at, 3 * radius, radius, Long.MAX_VALUE);
        if (!playing) {
            play(true);
        }
    }

    /** The shortest click still gives a ball. */
    void stopPouring() {
        pour = pour == null ? null : new Playback.Pour(pour.middle(), pour.width(), pour.radius(), step() + 4);
    }

    /** Has the worker catch up with the time and the project. */
    void cue() {
        if (worker == null) {
            worker = new Latest<>(new Playback(new SpriteArt(editor.library()))::reach, (cue, result) -> {
                if (cue.run() == run) {
                    shown = result.orElse(Playback.Shown.NOTHING);
                    onChange.run();
                }
            });
        }
        worker.request(new Playback.Cue(editor.project(), run, step(), playing, pour));
    }

    private long step() {
        return (long) (seconds * Simulation.STEPS_PER_SECOND);
    }
}
