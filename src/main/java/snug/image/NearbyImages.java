package snug.image;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;
import snug.io.InputFiles;

/** The images in a folder and around it. The search stays in the folder's own project, and follows no link. */
final class NearbyImages {
    private static final int LEVELS_IN_PROJECT = 4;
    /** With nothing to show where the project ends, what lies further up is as likely another game's. */
    private static final int LEVELS_ELSEWHERE = 1;

    private static final int ENTRIES = 20_000;
    private static final List<String> PROJECT_MARKS =
            List.of(".git", ".hg", ".svn", "project.godot", "ProjectSettings", "settings.gradle", "package.json");

    /** Nearest first. */
    private final Map<String, List<Path>> byName = new HashMap<>();

    private int entries;

    NearbyImages(Path folder) {
        Path searched = null;
        for (Path around : surroundings(folder)) {
            List<Path> images = imagesUnder(around, searched);
            // Half a listing could hide the rival of an image that it holds.
            if (entries > ENTRIES) {
                break;
            }
            images.forEach(image -> byName.computeIfAbsent(plain(FileNames.nameOf(image)), name -> new ArrayList<>())
                    .add(image));
            searched = around;
        }
    }

    /** Those with the name of this path that also lie in the most of its last folders. */
    List<Path> likeliest(String path) {
        List<String> names = new ArrayList<>(List.of(plain(path).split("/", -1)));
        Collections.reverse(names);
        List<Path> images = byName.getOrDefault(names.get(0), List.of());
        int most = images.stream().mapToInt(image -> shared(names, image)).max().orElse(0);
        return images.stream().filter(image -> shared(names, image) == most).toList();
    }

    /** Windows ignores case, and macOS also stores an accent apart from its letter. */
    static String plain(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static int shared(List<String> namesUpward, Path image) {
        int count = 0;
        for (Path at = image;
                at != null
                        && count < namesUpward.size()
                        && plain(FileNames.nameOf(at)).equals(namesUpward.get(count));
                at = at.getParent()) {
            count++;
        }
        return count;
    }

    private static List<Path> surroundings(Path folder) {
        List<Path> upward = new ArrayList<>();
        for (Path at = folder; at != null && !isCommon(at) && upward.size() <= LEVELS_IN_PROJECT; at = at.getParent()) {
            upward.add(at);
            if (isProject(at)) {
                return upward;
            }
        }
        return upward.subList(0, Math.min(upward.size(), LEVELS_ELSEWHERE + 1));
    }

    /** Whether the folder holds things that have nothing to do with each other. */
    private static boolean isCommon(Path folder) {
        return folder.getParent() == null
                || Stream.of("user.home", "java.io.tmpdir")
                        .anyMatch(place -> Path.of(System.getProperty(place)).startsWith(folder));
    }

    private static boolean isProject(Path folder) {
        return PROJECT_MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark)));
    }

    private List<Path> imagesUnder(Path top, @Nullable Path searched) {
        List<Path> images = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(List.of(top));
        while (!folders.isEmpty() && entries <= ENTRIES) {
            for (Path entry : InputFiles.inside(folders.remove(), any -> ++entries <= ENTRIES)) {
                String name = FileNames.nameOf(entry);
                if (name.startsWith(".") || name.equals("node_modules") || entry.equals(searched)) {
                    continue;
                }
                if (Images.isImage(entry) && Files.isRegularFile(entry)) {
                    images.add(entry);
                } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && !isProject(entry)) {
                    folders.add(entry);
                }
            }
        }
        return images;
    }
}
