package snug.format.godot;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.SnugException;

/** A .tscn or .tres file that can be changed a property at a time. Everything else keeps its bytes. */
final class GodotDocument {
    private static final String EXTERNAL = "ExtResource";
    private static final String INTERNAL = "SubResource";
    private static final Pattern REFERENCE = Pattern.compile("((?:Ext|Sub)Resource)\\s*+\\(\\s*+\"?([^\")\\s]++)");

    private final Path file;
    private final String lineEnd;
    private final String tail;
    private final Section head;
    private final Dialect dialect;
    private final ResourcePaths paths;
    private final LinkedFiles linked;
    /** Each section's successor, so that one is put in without a search. */
    private final IdentityHashMap<Section, Section> next = new IdentityHashMap<>();

    private final Set<Section> removed = new HashSet<>();
    private final Map<String, Section> resources = new HashMap<>();
    private final Map<Path, String> textures = new HashMap<>();
    /** The resources that go when nothing uses them any more. One that was unused all along stays. */
    private final Set<String> disposable;
    /** The paths of the nodes that send or receive a signal. Snug adds and removes none. */
    private final Set<String> connected;

    private Section lastExternal;
    private @Nullable Section lastInternal;
    private int lastId;

    GodotDocument(Path file, String text) {
        this(file, text, new ResourcePaths(file, file));
    }

    GodotDocument(Path file, String text, ResourcePaths paths) {
        this(file, text, paths, new LinkedFiles(paths));
    }

    GodotDocument(Path file, String text, ResourcePaths paths, LinkedFiles linked) {
        this.file = file;
        this.linked = linked;
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        this.paths = paths;
        Scanner scanner = new Scanner(file, text);
        head = Section.read(file, lineEnd, scanner.space(), scanner);
        lastExternal = head;
        dialect = switch (head.attribute("format")) {
            case "2" -> Dialect.GODOT_3;
            case "3", "4" -> Dialect.GODOT_4;
            default -> throw SnugException.in(file, "was not saved by Godot 3 or 4");
        };
        Section last = head;
        String space = scanner.space();
        for (; !scanner.atEnd(); space = scanner.space()) {
            if (scanner.sees("[")) {
                last = insert(last, Section.read(file, lineEnd, space, scanner));
            } else {
                last.readProperty(space, scanner);
            }
        }
        tail = space;
        disposable = references();
        connected = sections("connection")
                .flatMap(signal -> Stream.of(signal.attribute("from"), signal.attribute("to")))
                .collect(Collectors.toSet());
    }

    Path file() {
        return file;
    }

    Section head() {
        return head;
    }

    Dialect dialect() {
        return dialect;
    }

    ResourcePaths paths() {
        return paths;
    }

    LinkedFiles linked() {
        return linked;
    }

    Stream<Section> sections(String tag) {
        return sections().filter(section -> section.tag().equals(tag));
    }

    boolean hasSignalAt(String nodePath) {
        return connected.contains(nodePath);
    }

    Section create(String tag) {
        return new Section(file, lineEnd, lineEnd + lineEnd, tag);
    }

    Section insert(Section after, Section section) {
        Section following = next.put(after, section);
        if (following != null) {
            next.put(section, following);
        }
        if (section.tag().equals("ext_resource")) {
            lastExternal = section;
            resources.put(EXTERNAL + section.attribute("id"), section);
            if (section.type().startsWith("Texture")) {
                textures.putIfAbsent(fileOf(section), section.attribute("id"));
            }
        } else if (section.tag().equals("sub_resource")) {
            lastInternal = section;
            resources.put(INTERNAL + section.attribute("id"), section);
        }
        return section;
    }

    /** Lets the scene change nodes inside one that it instances. Godot's editor drops such changes otherwise. */
    void makeEditable(String nodePath) {
        if (sections("editable").noneMatch(section -> section.attribute("path").equals(nodePath))) {
            insert(
                    sections().reduce(head, (earlier, later) -> later),
                    create("editable").withAttribute("path", Value.quoted(nodePath)));
        }
    }

    /** Godot must have read a resource before it meets a reference to it, so new ones go before their user. */
    void addResourcesBefore(Section user) {
        lastInternal = sections("sub_resource")
                .takeWhile(section -> !section.equals(user))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    void remove(Section section) {
        removed.add(section);
    }

    /** The resource that a value refers to, if it is a reference. The value may be from a linked file. */
    Optional<Section> resource(Value value) {
        String kind = value.head();
        if (!kind.equals(EXTERNAL) && !kind.equals(INTERNAL)) {
            return Optional.empty();
        }
        return Optional.of(value.items().stream()
                .findFirst()
                .flatMap(
                        id -> Optional.ofNullable(holder(value.file()).resources.get(kind + id.text())))
                .orElseThrow(
                        () -> SnugException.in(value.file(), "refers to %s, which it does not hold", value.raw())));
    }

    Path fileOf(Section external) {
        return holder(external.file()).paths.resolve(external.attribute("path"), external.attribute("uid"));
    }

    /** A resource's type and properties. */
    record Content(String type, Section properties) {}

    /** What a resource holds, be it inside its file or in a file of its own. */
    Optional<Content> content(Section resource) {
        return resource.tag().equals("sub_resource")
                ? Optional.of(new Content(resource.type(), resource))
                : linked.open(fileOf(resource))
                        .flatMap(saved -> saved.sections("resource")
                                .findFirst()
                                .map(properties -> new Content(saved.head.type(), properties)));
    }

    private GodotDocument holder(Path other) {
        return other.equals(file) ? this : linked.open(other).orElseThrow();
    }

    /** A reference to the image, which is listed first if it is not yet. */
    String texture(Path image) {
        if (!textures.containsKey(image)) {
            insert(
                    lastExternal,
                    new Section(file, lineEnd, lineEnd.repeat(lastExternal.equals(head) ? 2 : 1), "ext_resource")
                            .withAttribute("type", Value.quoted(dialect.pick("Texture", "Texture2D")))
                            .withAttribute("path", Value.quoted(paths.written(image)))
                            .withAttribute("id", freshId(EXTERNAL)));
        }
        return reference(EXTERNAL, Objects.requireNonNull(textures.get(image)));
    }

    /** A new resource inside the file. It is dropped again unless something comes to refer to it. */
    Section addResource(String type) {
        return insert(
                Objects.requireNonNullElse(lastInternal, lastExternal),
                create("sub_resource")
                        .withAttribute("type", Value.quoted(type))
                        .withAttribute("id", freshId(INTERNAL)));
    }

    String reference(Section internal) {
        return reference(INTERNAL, internal.attribute("id"));
    }

    /** Empty when it has none under that name. */
    String metadata(Section section, String name) {
        return dialect == Dialect.GODOT_4
                ? section.text("metadata/" + name)
                : section.get(Dialect.OLD_METADATA)
                        .map(all -> all.entries().get(name))
                        .map(Value::text)
                        .orElse("");
    }

    /** Empty text removes it. */
    void setMetadata(Section section, String name, String text) {
        if (metadata(section, name).equals(text)) {
            return;
        }
        String key = dialect.pick(Dialect.OLD_METADATA, "metadata/" + name);
        Map<String, String> entries = new TreeMap<>();
        section.get(Dialect.OLD_METADATA)
                .ifPresent(all -> all.entries().forEach((other, value) -> entries.put(other, value.raw())));
        entries.compute(name, (unused, old) -> text.isEmpty() ? null : Value.quoted(text));
        if (entries.isEmpty()) {
            section.remove(key);
        } else {
            section.set(key, dialect.pick(Value.dictionary(entries), Value.quoted(text)));
        }
    }

    /** Settings that are not in the file, from their spellings. */
    Settings settings(Map<String, String> raw) {
        return key -> Optional.ofNullable(raw.get(key))
                .filter(text -> !text.isEmpty())
                .map(text -> new Value(file, text));
    }

    String text() {
        for (boolean dropped = true; dropped; ) {
            Set<String> used = references();
            dropped = removed.addAll(disposable.stream()
                    .filter(key -> !used.contains(key))
                    .flatMap(key -> Stream.ofNullable(resources.get(key)))
                    .toList());
        }
        StringBuilder text = new StringBuilder();
        sections().forEach(section -> section.appendTo(text));
        return text.append(tail).toString();
    }

    private Stream<Section> sections() {
        return Stream.iterate(head, Objects::nonNull, next::get).filter(section -> !removed.contains(section));
    }

    private Set<String> references() {
        return sections()
                .flatMap(Section::values)
                .filter(value -> value.raw().contains("Resource"))
                .flatMap(value -> REFERENCE.matcher(value.raw()).results())
                .map(found -> found.group(1) + found.group(2))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private String reference(String kind, String id) {
        return kind + "(" + dialect.pick(id, Value.quoted(id)) + ")";
    }

    private String freshId(String kind) {
        String id;
        do {
            id = dialect.pick("", "snug_") + ++lastId;
        } while (resources.containsKey(kind + id) || disposable.contains(kind + id));
        disposable.add(kind + id);
        return dialect.pick(id, Value.quoted(id));
    }
}
