package snug.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snug.image.ArtSource;

/** Finds animations among sprites by their numbered names. */
public final class AnimationGroups {
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> MOTIONS = words("""
            anim animation attack attacking blink bounce cast cheer climb climbing crawl crouch dash death die dying
            explode explosion fall falling flap fly flying hit hop hurt idle jump jumping kick move moving punch roll
            run running shoot shooting slash slide spin sprint swim swimming talk throw walk walking""");
    private static final Set<String> STILLS = words("""
            background bg block brick btn button card digit digits floor font glyph ground hud icon icons item items
            letter level num number numbers numeral platform prop props slope terrain tile tiles tileset variant wall""");

    private AnimationGroups() {}

    /** Each plays its frames in the order of their numbers, with a collider for each frame. */
    public static List<Animation> byName(List<Sprite> sprites) {
        Map<String, List<Sprite>> byStem = new LinkedHashMap<>();
        for (Sprite sprite : sprites) {
            ArtSource source = sprite.art().source();
            // Slicing numbers a sheet's cells whatever they show.
            if (source.frame() == null || source.atlas() != null) {
                NumberedName.of(sprite.name())
                        .ifPresent(name -> byStem.computeIfAbsent(name.stem(), stem -> new ArrayList<>())
                                .add(sprite));
            }
        }
        return byStem.values().stream()
                .flatMap(group -> animation(group).stream())
                .toList();
    }

    /** Whether nothing but the numbered names of its frames says that this is an animation. */
    public static boolean isNumbered(Animation animation, List<Sprite> frames) {
        return byName(frames).stream()
                .anyMatch(group -> animation.name().matches(Pattern.quote(group.name()) + "(-\\d+)?"));
    }

    /** Whether its frames could as well be kinds of one thing, as {@code rock1} and {@code rock2} are. */
    public static boolean mayBeVariants(Animation animation, List<Sprite> frames) {
        return !animation.steady() && !namesMotion(animation.name()) && isNumbered(animation, frames);
    }

    /** Whether the last part of the name speaks of movement, as {@code hero/walk_left} does. */
    public static boolean namesMotion(String name) {
        return !Collections.disjoint(words(name.substring(name.lastIndexOf('/') + 1)), MOTIONS);
    }

    private static Optional<Animation> animation(List<Sprite> group) {
        TreeMap<Integer, Sprite> frames = new TreeMap<>();
        group.forEach(sprite -> frames.put(numbered(sprite).number(), sprite));
        if (frames.size() < Math.max(2, group.size())) {
            return Optional.empty();
        }
        String name = nameFor(numbered(group.get(0)));
        boolean unbroken = frames.firstKey() <= 1 && frames.lastKey() - frames.firstKey() == frames.size() - 1;
        if (!namesMotion(name) && !(unbroken && couldMove(name, List.copyOf(frames.values())))) {
            return Optional.empty();
        }
        List<Animation.Step> steps = frames.values().stream()
                .map(sprite -> new Animation.Step(sprite.name(), Animation.DEFAULT_MILLIS))
                .toList();
        return Optional.of(new Animation(name, steps, Animation.Mode.PER_FRAME));
    }

    /** Bare numbers are digits or kinds of a thing, unless they are padded as a renderer pads them. */
    private static boolean couldMove(String name, List<Sprite> frames) {
        String file = frames.get(0).name().substring(frames.get(0).name().lastIndexOf('/') + 1);
        return !file.matches("\\d{1,2}")
                && Collections.disjoint(words(name), STILLS)
                && frames.stream()
                                .map(sprite -> sprite.art().bounds())
                                .distinct()
                                .count()
                        == 1;
    }

    private static NumberedName numbered(Sprite sprite) {
        return NumberedName.of(sprite.name()).orElseThrow();
    }

    private static String nameFor(NumberedName frame) {
        return frame.title().isEmpty() ? "frames" : frame.title();
    }

    private static Set<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }
}
