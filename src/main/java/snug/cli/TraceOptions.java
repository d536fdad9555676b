package snug.cli;

import static snug.cli.Call.flag;
import static snug.cli.Call.valued;

import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;
import snug.io.Limits;
import snug.io.Words;
import snug.project.Layer;
import snug.project.Recipe;
import snug.project.edit.Recipes;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;

/** The options that change how art is traced. */
final class TraceOptions {
    private TraceOptions() {}

    static List<Option> all() {
        return List.of(
                valued(
                        "shape",
                        "NAME",
                        "outline (default), simple, character, footprint, tile, circle, box, capsule or hull"),
                valued("max-pieces", "K", "the least wrong area in at most this many convex pieces"),
                valued("ignore-thinner", "PX", "leave out grass, hair and other parts thinner than this"),
                valued("threshold", "PX", "the furthest the polygon may lie from the art; default: by size"),
                valued("alpha", "0..254", "a pixel is solid above this; default: half the highest alpha"),
                valued("min-area", "PX2", "drop islands and holes smaller than this"),
                valued("max-vertices", "N", "the smallest error within this many vertices a sprite"),
                valued("fit", "FIT", "best (default), classic, outside or inside"),
                valued("snap", "pixel|free", "keep vertices on pixel corners; default: pixel up to 64 px"),
                valued("grow", "PX", "add this much all round; negative shrinks"),
                flag("fill-holes", "leave holes out"),
                valued("islands", "WHICH", "all (default), largest or join"),
                valued("join", "PX", "join islands that lie this near"));
    }

    static boolean anyIn(Call call) {
        return all().stream().anyMatch(option -> call.has(option.getLongOpt()));
    }

    /** The recipe with each given option in place. An outline has no budget of pieces, so with one it becomes pieces. */
    static Recipe applied(Call call, Recipe base) {
        Optional<Integer> budget = call.whole("max-pieces", 1, Limits.PIECES);
        ShapeKind kind = call.text("shape")
                .map(word -> Words.choice(ShapeKind.class, word)
                        .filter(named -> named != ShapeKind.NONE)
                        .orElseThrow(() ->
                                call.wrong("shape", Words.list(ShapeKind.class).replace("none|", ""))))
                .orElse(base.kind());
        return new Recipe(
                kind == ShapeKind.OUTLINE && budget.isPresent() ? ShapeKind.PIECES : kind,
                budget.orElse(base.maxPieces()),
                applied(call, base.settings()));
    }

    /** Drawn and imported shapes stay as they are. */
    static Layer applied(Call call, Layer layer) {
        Recipe wanted = applied(call, layer.recipe());
        Layer chosen = layer.tracing() ? Recipes.chosen(layer, wanted.kind()) : layer;
        return chosen.withRecipe(wanted.withKind(chosen.recipe().kind()));
    }

    /** The settings with each given option in place. A threshold alone ends a vertex budget, which would overrule it. */
    private static TraceSettings applied(Call call, TraceSettings base) {
        int side = Limits.IMAGE_SIDE;
        return new TraceSettings(
                call.number("threshold", 0, side).orElse(base.threshold()),
                call.whole("alpha", 0, 254).orElse(base.alpha()),
                call.number("min-area", 0, (double) side * side).orElse(base.minArea()),
                call.choice("fit", TraceSettings.Fit.class).orElse(base.fit()),
                call.choice("snap", TraceSettings.Snap.class).orElse(base.snap()),
                call.whole("max-vertices", 3, Limits.VERTICES)
                        .orElse(call.has("threshold") ? null : base.maxVertices()),
                call.number("grow", -Limits.GROW, Limits.GROW).orElse(base.grow()),
                call.has("fill-holes") || base.fillHoles(),
                call.choice("islands", TraceSettings.Islands.class)
                        .orElse(call.has("join") ? TraceSettings.Islands.JOIN : base.islands()),
                call.number("join", 0, Limits.GROW).orElse(base.joinDistance()),
                base.grid(),
                call.number("ignore-thinner", 0, Limits.GROW).orElse(base.ignoreThinner()));
    }
}
