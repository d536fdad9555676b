package snug.trace.fit;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Grid;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;

/**
 * The settings of one fit, with the defaults filled in.
 *
 * @param room where vertices may stand
 */
@RecordBuilder
record FitRules(
        Bounds room,
        double threshold,
        Fit fit,
        Snap snap,
        @Nullable Grid grid,
        boolean floors,
        boolean sparesSmallIslands,
        boolean budgeted,
        Likeness likeness)
        implements FitRulesBuilder.With {
    /** Which rings are mirrored or made regular, from the most to the fewest. */
    enum Likeness {
        /** Regular figures, and what is symmetric within the threshold. */
        NEAR,
        /** Only what is symmetric pixel for pixel. */
        EXACT,
        NONE
    }

    static FitRules of(ExactOutline outline, TraceSettings settings) {
        double threshold = Objects.requireNonNullElse(
                settings.threshold(), outline.defaults().threshold());
        Snap snap =
                Objects.requireNonNullElse(settings.snap(), outline.defaults().snap());
        return new FitRules(
                new Bounds(0, 0, outline.width(), outline.height()),
                Math.max(0, threshold),
                settings.fit(),
                snap,
                settings.grid(),
                true,
                settings.threshold() == null && settings.maxVertices() == null,
                settings.maxVertices() != null,
                Likeness.NEAR);
    }

    /** Whether there is room to search for better places than the corners. */
    boolean searches() {
        return fit != Fit.CLASSIC && threshold > 2 * TrackBuilder.NECK;
    }

    /** Whether the polygon is to be symmetric, regular and level where the art is. */
    boolean looksDrawn() {
        return fit == Fit.BEST && searches();
    }

    /** How many places a vertex has to a pixel, across and down. */
    double perPixel() {
        return snap == Snap.PIXEL ? 1 : 100;
    }

    boolean oneSided() {
        return fit == Fit.OUTSIDE || fit == Fit.INSIDE;
    }

    /** The default threshold suits the largest island, and would turn a coin beside it into a triangle. */
    double thresholdFor(ExactRing ring) {
        return sparesSmallIslands && !ring.isHole()
                ? Math.min(threshold, Math.max(1, Math.max(ring.width(), ring.height()) / 16.0))
                : threshold;
    }
}
