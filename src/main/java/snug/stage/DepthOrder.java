package snug.stage;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import snug.project.Stage;

/**
 * The order in which a stage is drawn.
 *
 * @param actors from the back to the front
 * @param clashing the ids of the props whose footprints overlap another's, so that no order is right for them
 */
public record DepthOrder(List<Actor> actors, Set<Integer> clashing) {
    public static final DepthOrder EMPTY = new DepthOrder(List.of(), Set.of());

    /** The order for the next frame. Wherever the isometric rule allows either order, this one's stays. */
    public DepthOrder next(List<Actor> placed, Stage.Depth depth, Ground ground) {
        return switch (depth) {
            case PIVOT_Y ->
                new DepthOrder(sorted(placed, actor -> actor.prop().position().y()), Set.of());
            case CENTRE -> new DepthOrder(sorted(placed, actor -> actor.centre().y()), Set.of());
            case ISOMETRIC -> new IsometricSort(asBefore(placed, ground), ground).order();
        };
    }

    /** Newcomers come last, the nearest of them last of all. */
    private List<Actor> asBefore(List<Actor> placed, Ground ground) {
        Map<Integer, Integer> ranks = new HashMap<>();
        actors.forEach(actor -> ranks.put(actor.id(), ranks.size()));
        return sorted(
                        placed,
                        actor -> ground.toScreen()
                                .apply(ground.under(actor).centre())
                                .y())
                .stream()
                .sorted(Comparator.comparing(actor -> ranks.getOrDefault(actor.id(), ranks.size())))
                .toList();
    }

    private static List<Actor> sorted(List<Actor> placed, ToDoubleFunction<Actor> nearness) {
        return placed.stream()
                .map(actor -> Map.entry(actor, nearness.applyAsDouble(actor)))
                .sorted(Map.Entry.<Actor, Double>comparingByValue()
                        .thenComparingInt(entry -> entry.getKey().id()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
