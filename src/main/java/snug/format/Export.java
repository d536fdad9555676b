package snug.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.collider.ArtAccess;
import snug.collider.Collider;
import snug.collider.Engine;
import snug.collider.Placement;
import snug.collider.Traits.Feature;
import snug.geometry.Bounds;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Project;
import snug.project.Sprite;

/** One run of one target: what a format reads, and where it reports. It may be used from several threads. */
public final class Export {
    private static final Pattern UNSAFE_IN_FILE_NAMES = Pattern.compile("[\\\\<>:\"|?*\\p{Cntrl}]|^\\.|[. ]$");

    private final Format format;
    private final Project project;
    private final List<Clip> clips;
    private final Map<String, Sprite> byName = new HashMap<>();
    private final ExportOptions options;
    private final Path path;
    private final boolean toFiles;
    private final ArtAccess art;
    private final Set<Message> notes = ConcurrentHashMap.newKeySet();
    private final Set<Message> failures = ConcurrentHashMap.newKeySet();
    private final Map<String, Path> files = new HashMap<>();

    private final Set<String> takenNames = new HashSet<>();

    /**
     * @param project holds just the sprites to write, all of them valid
     * @param toFiles false when the text is only printed; files at {@code path} then play no part
     */
    public Export(Format format, Project project, ExportOptions options, Path path, boolean toFiles, ArtAccess art) {
        this.format = format;
        this.project = project;
        project.sprites().forEach(sprite -> byName.put(sprite.name(), sprite));
        clips = project.characters().stream()
                .flatMap(character -> Clip.of(project, character).stream())
                .toList();
        this.options = options;
        this.path = FileNames.absolute(path);
        this.toFiles = toFiles;
        this.art = art;
        notes.addAll(Losses.of(format, project.sprites(), options));
    }

    public List<Sprite> sprites() {
        return project.sprites();
    }

    public Optional<Sprite> spriteNamed(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public List<Clip> animations() {
        return clips;
    }

    public ExportOptions options() {
        return options;
    }

    public ArtAccess art() {
        return art;
    }

    /** The target's path, as given. */
    public Path path() {
        return path;
    }

    /** False when the text is only printed. */
    public boolean toFiles() {
        return toFiles;
    }

    /** Whether the path names one file of this format, rather than a folder. */
    public boolean pathIsFile() {
        return has(Feature.FILE_PER_SPRITE)
                ? FileNames.hasEnding(path, format.ending()) && !Files.isDirectory(path)
                : !Files.isDirectory(path);
    }

    /** For a format that writes one file. */
    public Path file() {
        return pathIsFile() ? path : path.resolve("colliders" + format.ending());
    }

    /** The file for a sprite or an animation: always inside the target's folder, and never shared by two names. */
    public synchronized Path fileFor(String name) {
        return files.computeIfAbsent(name, unused -> {
            String safe = Arrays.stream(name.split("/", -1))
                    .map(part -> part.isEmpty()
                            ? "_"
                            : UNSAFE_IN_FILE_NAMES.matcher(part).replaceAll("_"))
                    .collect(Collectors.joining("/"));
            Path wanted = FileNames.resolve(path.resolve("file"), safe + format.ending());
            Path file = wanted;
            for (int copy = 2; !takenNames.add(FileNames.folded(file)); copy++) {
                file = path.resolve(safe + "-" + copy + format.ending());
            }
            if (!file.equals(wanted)) {
                note(Message.of(
                                "is written to %s, as some disks would not tell %s from another sprite's file",
                                FileNames.nameOf(file), FileNames.nameOf(wanted))
                        .about(name));
            }
            return file;
        });
    }

    /** The sprite behind each file that is named after one sprite or animation. */
    public synchronized Map<Path, Sprite> leadsByFile() {
        Map<Path, Sprite> byFile = new HashMap<>();
        if (has(Feature.FILE_PER_SPRITE)) {

            Map<String, String> leads = new HashMap<>();
            animations()
                    .forEach(animation ->
                            leads.put(animation.name(), animation.spriteNames().get(0)));
            files.forEach((name, file) -> spriteNamed(name)
                    .or(() -> spriteNamed(leads.getOrDefault(name, name)))
                    .ifPresent(sprite -> byFile.put(file, sprite)));
        }
        return byFile;
    }

    /** Whether a cell of a sheet has no sprite because its drawing is gone, and not because it was left out. */
    public boolean isErased(List<Sprite> onSameImage, Bounds cell) {
        return onSameImage.stream()
                .findFirst()
                .filter(sprite -> sprite.art().source().sheet() != null && art.isBlank(sprite, cell))
                .isPresent();
    }

    /** The text that the file holds now, exactly, unless it has none. */
    public Optional<String> existing(Path file) {
        return Optional.of(file)
                .filter(path -> toFiles && Files.exists(path))
                .map(InputFiles::textToPatch)
                .filter(text -> !text.isEmpty());
    }

    public ExportOptions.Origin origin() {
        return chosen(options.origin(), format.traits().origin());
    }

    public ExportOptions.YAxis yAxis() {
        return chosen(options.yAxis(), format.traits().yAxis());
    }

    public double pixelsPerUnit() {
        return chosen(options.pixelsPerUnit(), 1.0);
    }

    public boolean bakes() {
        return options.bake() && has(Feature.BAKING);
    }

    public double pixelsPerMetre() {
        return project.pieces().pixelsPerMetre();
    }

    /** Where the target's options and the engine's conventions put a sprite. */
    public Placement placement(Sprite sprite) {
        return Placement.of(sprite, Placement.origin(sprite, origin()), yAxis(), pixelsPerUnit(), bakes());
    }

    public Collider collider(Sprite sprite) {
        return collider(sprite, placement(sprite));
    }

    public Collider collider(Sprite sprite, Placement placement) {
        return new Engine(format.traits(), options, project.pieces(), this::note).collider(sprite, placement);
    }

    /** A result for each sprite, in order, worked out on all cores. */
    public <T> List<T> map(Function<Collider, T> work) {
        return sprites().parallelStream()
                .map(sprite -> work.apply(collider(sprite)))
                .toList();
    }

    /** One file for all the items if the path names one, and else one for each, made on all cores. */
    public <T> List<Output> files(List<T> items, Function<T, String> name, BiFunction<Path, List<T>, Output> make) {
        if (pathIsFile()) {
            return List.of(make.apply(path, items));
        }
        // Names that clash get their numbers in the order of the items, not of the threads.
        items.forEach(item -> fileFor(name.apply(item)));
        return items.parallelStream()
                .flatMap(item -> attempt(() -> make.apply(fileFor(name.apply(item)), List.of(item))))
                .toList();
    }

    /** Makes one file of several. If it fails, that is reported and the others go on. */
    public Stream<Output> attempt(Supplier<Output> work) {
        try {
            return Stream.of(work.get());
        } catch (SnugException e) {
            failures.add(e.reason());
            return Stream.empty();
        }
    }

    /** Tells the user what was changed or left out on the way. */
    public void note(Message message) {
        notes.add(message);
    }

    public void note(Sprite sprite, Message message) {
        note(message.about(sprite.name()));
    }

    public List<Message> notes() {
        return sorted(notes);
    }

    public List<Message> failures() {
        return sorted(failures);
    }

    private boolean has(Feature feature) {
        return format.traits().has(feature);
    }

    private <T> T chosen(@Nullable T option, T convention) {
        return option != null && has(Feature.FREE_AXES) ? option : convention;
    }

    private static List<Message> sorted(Set<Message> messages) {
        return messages.stream().sorted(Comparator.comparing(Message::toString)).toList();
    }
}
