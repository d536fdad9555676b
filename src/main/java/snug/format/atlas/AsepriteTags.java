package snug.format.atlas;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import snug.format.atlas.Aseprite.Cel;
import snug.io.JsonNode;
import snug.io.Message;
import snug.io.Words;
import snug.project.Animation;
import snug.project.NumberedName;
import snug.project.UniqueNames;

/** Turns Aseprite's tags into animations. Tags count the document's frames, even the empty ones that a sheet left out. */
final class AsepriteTags {
    private static final Pattern DEFAULT_NAME = Pattern.compile("(?s).* \\d+\\.ase(prite)?");

    private final Atlas atlas;
    private final NavigableMap<Integer, Cel> byFrame = new TreeMap<>();
    private final Set<String> names = new HashSet<>();
    private final boolean namesTellFrames;

    private AsepriteTags(List<Cel> cels, int lastTagged, Atlas atlas) {
        this.atlas = atlas;
        Optional<int[]> named = framesByName(cels, lastTagged);
        namesTellFrames = named.isPresent();
        for (int i = 0; i < cels.size(); i++) {
            byFrame.put(named.isPresent() ? named.get()[i] : i, cels.get(i));
        }
    }

    static List<Animation> animations(List<JsonNode> tags, List<Cel> cels, Atlas atlas) {
        int lastTagged =
                tags.stream().mapToInt(tag -> tag.get("to").integer()).max().orElse(0);
        AsepriteTags timeline = new AsepriteTags(cels, lastTagged, atlas);
        return tags.stream().flatMap(tag -> timeline.animation(tag).stream()).toList();
    }

    /** Each cel's frame in the document, when the numbers in the names can be nothing else. */
    private static Optional<int[]> framesByName(List<Cel> cels, int lastTagged) {
        int[] numbers = cels.stream()
                .flatMap(cel -> NumberedName.of(cel.region().name()).stream())
                .mapToInt(NumberedName::number)
                .toArray();
        if (numbers.length < cels.size()
                || numbers[0] > lastTagged
                || IntStream.range(1, numbers.length).anyMatch(i -> numbers[i] <= numbers[i - 1])) {
            return Optional.empty();
        }
        // Names that start above 0 either count from 1, or lost the first frames.
        if (numbers[0] > 0 && numbers[numbers.length - 1] == lastTagged + 1) {
            return Optional.of(IntStream.of(numbers).map(number -> number - 1).toArray());
        }
        boolean fromZero = numbers[0] == 0
                || lastTagged >= cels.size()
                || DEFAULT_NAME.matcher(cels.get(0).region().frameName()).matches();
        return fromZero ? Optional.of(numbers) : Optional.empty();
    }

    private Optional<Animation> animation(JsonNode tag) {
        String name = tag.get("name").text();
        int from = tag.get("from").integer();
        int to = tag.get("to").integer();
        List<Cel> cels = from < 0 || to < from
                ? List.of()
                : List.copyOf(byFrame.subMap(from, true, to, true).values());
        boolean cutShort = to > byFrame.lastKey();
        if (cels.isEmpty() || (cutShort && !namesTellFrames)) {
            atlas.note(Message.of("the tag \"%s\" covers frames that are not there, so it is left out", name)
                    .about(tag.file()));
            return Optional.empty();
        }
        if (cutShort) {
            atlas.note(Message.of("the tag \"%s\" goes on past the last frame, so it ends there", name)
                    .about(tag.file()));
        }
        Animation.Direction direction = Words.choice(
                        Animation.Direction.class, tag.text("direction", "").replace('_', '-'))
                .orElse(Animation.Direction.FORWARD);
        int repeat = Math.max(Animation.FOR_EVER, tag.integer("repeat", Animation.FOR_EVER));

        return Optional.of(new Animation(
                UniqueNames.claim(name, names, note -> atlas.note(note.about(tag.file()))),
                Aseprite.steps(cels, atlas),
                repeat,
                direction,
                false));
    }
}
