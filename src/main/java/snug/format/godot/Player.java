package snug.format.godot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import snug.format.Digests;
import snug.io.SnugException;
import snug.project.Animation;

/** Keeps the AnimationPlayer that switches an animation's frames and shapes. Tracks that the user added stay. */
final class Player {
    private static final String TYPE = "AnimationPlayer";
    private static final Pattern TRACK = Pattern.compile("tracks/(\\d{1,6})/(.+)");
    private static final double MILLIS_PER_SECOND = 1000;

    private final Edit edit;
    private final Node spriteNode;
    /** Where tracks' paths start. */
    private final Node base;

    private final Subject subject;
    private final List<Animation.Step> steps;

    Player(Edit edit, Node spriteNode, Subject subject) {
        this.edit = edit;
        this.spriteNode = spriteNode;
        this.subject = subject;
        base = spriteNode.parent().orElse(spriteNode);
        steps = Objects.requireNonNull(subject.animation()).frames();
    }

    void update(List<BodyPatch.Placed> placed) {
        Section animation = animation();
        List<Map<String, String>> tracks = tracksOf(animation);
        List<Map<String, String>> old = tracks.stream().filter(this::isSnugs).toList();
        List<Map<String, String>> wanted = new ArrayList<>();
        Map<String, Map<String, String>> looks = Look.changing(edit, subject);
        Map<String, String> opening =
                Objects.requireNonNull(looks.get(steps.get(0).sprite()));
        opening.keySet()
                .forEach(key -> wanted.add(track(
                        spriteNode,
                        key,
                        frame -> Objects.requireNonNull(
                                Objects.requireNonNull(looks.get(frame)).get(key)))));
        placed.stream()
                .filter(one -> one.frames().size() < looks.size() && isSwitched(one.node()))
                .forEach(one -> wanted.add(track(one.node(), switchOf(one.node()), frame -> state(one, frame))));
        String length =
                Value.real(steps.stream().mapToLong(Animation.Step::millis).sum() / MILLIS_PER_SECOND);
        if (!describe(edit.found(), old, animation)
                .equals(describe(edit.written(), wanted, edit.document().settings(Map.of("length", length))))) {
            edit.meanings().put(animation, "length", length);
            tracks.stream().filter(track -> !isSnugs(track)).forEach(wanted::add);
            write(animation, wanted);
            opening.forEach((key, raw) -> edit.meanings().put(spriteNode.section(), key, raw));
            placed.stream()
                    .filter(one -> isSwitched(one.node()))
                    .forEach(one -> edit.meanings()
                            .put(
                                    one.node().section(),
                                    switchOf(one.node()),
                                    state(one, steps.get(0).sprite())));
        }
    }

    /** Meshes stay hidden while the sprite node itself is drawn. */
    private boolean isSwitched(Node node) {
        return !node.type().equals(Blueprint.MESH) || !spriteNode.flag("visible", true);
    }

    private static String switchOf(Node node) {
        return node.type().equals(Blueprint.MESH) ? "visible" : "disabled";
    }

    private static String state(BodyPatch.Placed one, String frame) {
        return String.valueOf(one.frames().contains(frame) == one.node().type().equals(Blueprint.MESH));
    }

    private Section animation() {
        Document document = edit.document();
        boolean exists = base.children().stream()
                .anyMatch(node ->
                        node.type().equals(TYPE) && node.metadata(Edit.MARK).equals(subject.name()));
        if (!exists) {
            return create();
        }
        // A copy made in Godot has the mark too, under another name.
        return document.sections("sub_resource")
                .filter(resource -> resource.type().equals("Animation")
                        && document.metadata(resource, Edit.MARK).equals(subject.name()))
                .min(Comparator.comparing(
                        resource -> !resource.text("resource_name").equals(subject.shortName())))
                .orElseThrow(() -> SnugException.in(
                        document.file(), "no longer holds the animation that Snug made for %s", subject.name()));
    }

    private Section create() {
        Document document = edit.document();
        String name = subject.shortName();
        Section animation = document.addResource("Animation");
        animation.set("resource_name", Value.quoted(name));
        animation.set(edit.dialect().pick("loop", "loop_mode"), edit.dialect().pick("true", "1"));
        document.setMetadata(animation, Edit.MARK, subject.name());
        Node player = base.add(TYPE, TYPE);
        if (edit.dialect() == Dialect.GODOT_3) {
            player.section().set("anims/" + name, document.reference(animation));
        } else {
            String library = edit.meanings()
                    .resource(
                            "AnimationLibrary",
                            Map.of("_data", Value.dictionary(Map.of(name, document.reference(animation)))));
            player.section().set("libraries", Value.dictionary(Map.of("", library)));
        }
        player.section().set("autoplay", Value.quoted(name));
        player.setMetadata(Edit.MARK, subject.name());
        return animation;
    }

    /** A key wherever the value changes, with no blending between keys. */
    private Map<String, String> track(Node node, String property, UnaryOperator<String> valueOnFrame) {
        List<Double> times = new ArrayList<>();
        List<String> values = new ArrayList<>();
        long millis = 0;
        for (Animation.Step step : steps) {
            String value = valueOnFrame.apply(step.sprite());
            if (values.isEmpty() || !values.get(values.size() - 1).equals(value)) {
                times.add(millis / MILLIS_PER_SECOND);
                values.add(value);
            }
            millis += step.millis();
        }
        String floats = edit.dialect().pick("PoolRealArray", "PackedFloat32Array");
        Map<String, String> track = new LinkedHashMap<>();
        track.put("type", Value.quoted("value"));
        track.put("path", "NodePath(" + Value.quoted(base.pathTo(node) + ":" + property) + ")");
        track.put("interp", "0");
        track.put(
                "keys",
                Value.dictionary(Map.of(
                        "times",
                        Value.call(
                                floats, times.stream().mapToDouble(time -> time).toArray()),
                        "transitions",
                        Value.call(floats, times.stream().mapToDouble(time -> 1).toArray()),
                        "update",
                        "1",
                        "values",
                        "[" + String.join(", ", values) + "]")));
        return track;
    }

    /** A switch of a node that is gone was one of Snug's, whose shape was just removed. */
    private boolean isSnugs(Map<String, String> track) {
        String path = edit.document().settings(track).get("path").stream()
                .flatMap(value -> value.items().stream())
                .map(Value::text)
                .collect(Collectors.joining());
        int colon = path.indexOf(':');
        if (colon < 0) {
            return false;
        }
        String property = path.substring(colon + 1);
        Optional<Node> target = base.find(path.substring(0, colon));
        return target.equals(Optional.of(spriteNode))
                ? Look.KEYS.contains(property)
                : Set.of("disabled", "visible").contains(property)
                        && target.filter(node -> !node.metadata(Edit.MARK).equals(subject.name()))
                                .isEmpty();
    }

    private Set<String> describe(Digests digests, List<Map<String, String>> tracks, Settings animation) {
        Set<String> descriptions = tracks.stream()
                .map(track -> edit.meanings().of(edit.document().settings(track), List.of("path", "keys")))
                .collect(Collectors.toCollection(HashSet::new));
        if (!edit.meanings().of(animation, "length").isEmpty()) {
            descriptions.add(edit.meanings().of(animation, List.of("length")));
        }
        descriptions.forEach(description -> digests.add(subject.name() + "/tracks", description));
        return descriptions;
    }

    private static List<Map<String, String>> tracksOf(Section animation) {
        Map<Integer, Map<String, String>> tracks = new TreeMap<>();
        for (String key : animation.keys()) {
            Matcher part = TRACK.matcher(key);
            if (part.matches()) {
                tracks.computeIfAbsent(Integer.valueOf(part.group(1)), unused -> new LinkedHashMap<>())
                        .put(part.group(2), animation.get(key).orElseThrow().raw());
            }
        }
        return List.copyOf(tracks.values());
    }

    private static void write(Section animation, List<Map<String, String>> tracks) {
        animation.keys().stream().filter(TRACK.asMatchPredicate()).forEach(animation::remove);
        for (int i = 0; i < tracks.size(); i++) {
            String prefix = "tracks/" + i + "/";
            tracks.get(i).forEach((key, raw) -> animation.set(prefix + key, raw));
        }
    }
}
