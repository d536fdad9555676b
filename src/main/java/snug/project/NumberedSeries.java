package snug.project;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import snug.image.ArtSource;

/** Sprites whose names differ only in a closing number. They may be the frames of one thing, or kinds of it. */
public final class NumberedSeries {
    private NumberedSeries() {}

    /** Each series as it would play, in the order of its numbers. */
    public static List<Animation> among(List<Sprite> sprites) {
        Map<String, List<Sprite>> byStem = new LinkedHashMap<>();
        for (Sprite sprite : sprites) {
            ArtSource source = sprite.art().source();
            // Slicing numbers a sheet's cells whatever they show.
            if (source.frame() == null || source.isPacked()) {
                NumberedName.of(sprite.name())
                        .ifPresent(name -> byStem.computeIfAbsent(name.stem(), stem -> new ArrayList<>())
                                .add(sprite));
            }
        }
        List<Animation> series = new ArrayList<>();
        for (List<Sprite> group : byStem.values()) {
            TreeMap<Integer, Id> frames = new TreeMap<>();
            group.forEach(sprite -> frames.put(numbered(sprite).number(), sprite.id()));
            if (frames.size() >= Math.max(2, group.size())) {
                String title = numbered(group.get(0)).title();
                series.add(Animation.of(title.isEmpty() ? "frames" : title, List.copyOf(frames.values())));
            }
        }
        return series;
    }

    /** Whether nothing but the names of its frames says that it is an animation. */
    public static boolean isOne(String animation, List<Sprite> frames) {
        return among(frames).stream().anyMatch(series -> animation.matches(Pattern.quote(series.name()) + "(-\\d+)?"));
    }

    private static NumberedName numbered(Sprite sprite) {
        return NumberedName.of(sprite.name()).orElseThrow();
    }
}
