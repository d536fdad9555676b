package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snug.image.Frame;
import snug.image.ImageFinder;
import snug.image.Images;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Limits;
import snug.io.Numbers;
import snug.io.SnugException;

/** The text atlases of libGDX and Spine, in the old syntax and the new. */
public final class GdxAtlasReader implements AtlasReader {
    /** Defold's atlases have the same ending, and none of these keys. */
    private static final Pattern PLACED = Pattern.compile("^\\h*(xy|bounds)\\h*:", Pattern.MULTILINE);

    private static final Pattern PAGE_FIRST = Pattern.compile("\\s*+.*\\.\\w+\\h*\\R\\h*\\w+\\h*:");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\h*,\\h*(\\d{1,9})");

    /** A region as it is written: its name, and the lines below it and below its page's name. */
    private record Entry(
            Path file, String page, Map<String, String> pageFields, String name, Map<String, String> fields) {
        /** Those of the new key, or else of the two old keys that it joins. */
        int[] numbers(String key, String oldPlace, String oldSize) {
            String text = fields.getOrDefault(
                    key, fields.getOrDefault(oldPlace, "0,0") + "," + fields.getOrDefault(oldSize, ""));
            String[] parts = text.split(",", -1);
            if (parts.length != 4) {
                throw SnugException.in(file, "frame \"%s\" has no complete place and size", name);
            }
            return Arrays.stream(parts).mapToInt(part -> whole(key, part)).toArray();
        }

        int whole(String key, String text) {
            return Region.pixels(Numbers.parse(file, name + " " + key, text));
        }
    }

    @Override
    public List<String> endings() {
        return List.of(".atlas", ".pack", ".txt");
    }

    @Override
    public Optional<Contents> read(Path file) {
        return atlasText(file).map(text -> {
            RegionList regions = new RegionList();
            entries(file, text).forEach(entry -> regions.attempt(() -> regions.add(region(entry))));
            return regions.atlas(file).contents(List.of());
        });
    }

    /** Most files that end in .txt or .pack are something else, and need not even be text. */
    private static Optional<String> atlasText(Path file) {
        boolean declared = FileNames.hasEnding(file, ".atlas") || FileNames.hasEnding(file, ".atlas.txt");
        try {
            return Optional.of(InputFiles.text(file))
                    .filter(text -> declared || PAGE_FIRST.matcher(text).lookingAt())
                    .filter(text -> PLACED.matcher(text).find());
        } catch (SnugException e) {
            if (declared || ImageFinder.namesake(file).isPresent()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static List<Entry> entries(Path file, String text) {
        List<Entry> entries = new ArrayList<>();
        String page = "";
        Map<String, String> pageFields = new HashMap<>();
        Map<String, String> fields = pageFields;
        for (String line : text.lines().map(String::strip).toList()) {
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                page = "";
            } else if (colon >= 0) {
                fields.put(
                        line.substring(0, colon).strip(),
                        line.substring(colon + 1).strip());
            } else if (page.isEmpty()) {
                page = line;
                pageFields = new HashMap<>();
                fields = pageFields;
            } else {
                fields = new HashMap<>();
                entries.add(new Entry(file, page, pageFields, line, fields));
                Limits.requireFrameCount(file, entries.size());
            }
        }
        return entries;
    }

    private static Region region(Entry entry) {
        Map<String, String> fields = entry.fields();
        int[] area = entry.numbers("bounds", "xy", "size");
        Frame frame = Frame.of(area[0], area[1], area[2], area[3]).withQuarterTurns(quarterTurns(entry));
        if (fields.containsKey("offsets") || fields.containsKey("orig")) {
            // Offsets count from the bottom.
            int[] trim = entry.numbers("offsets", "offset", "orig");
            frame = Region.trimmed(frame, trim[0], trim[3] - area[3] - trim[1], trim[2], trim[3]);
        }
        // The packer took the index from the end of the file's name.
        int index = entry.whole("index", fields.getOrDefault("index", "-1"));
        String name = Images.withoutEnding(entry.name()) + (index < 0 ? "" : "_" + index);
        Matcher size = SIZE.matcher(entry.pageFields().getOrDefault("size", ""));
        Images.Size stated = size.matches()
                ? new Images.Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)))
                : null;
        return new Region(entry.file(), entry.page(), entry.name(), name, frame, null, stated);
    }

    /** The file counts degrees counter-clockwise. */
    private static int quarterTurns(Entry entry) {
        String rotate = entry.fields().getOrDefault("rotate", "false").toLowerCase(Locale.ROOT);
        int degrees = switch (rotate) {
            case "true" -> 90;
            case "false" -> 0;
            default -> entry.whole("rotate", rotate);
        };
        if (degrees % 90 != 0) {
            throw SnugException.in(entry.file(), "frame \"%s\" is not turned by whole quarters", entry.name());
        }
        return Math.floorMod(-degrees / 90, 4);
    }
}
