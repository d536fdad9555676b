package snug.format.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import snug.format.Clip;
import snug.io.SnugException;
import snug.project.Animation;

/** Keeps the AnimationPlayer that switches an animation's frames and shapes. Tracks that the user added stay. */
final class Player {
    static final String TYPE = "AnimationPlayer";
    /** The metadata with the number of times that Snug last had the animation play. None stands for ever. */
    static final String REPEAT = "snug_repeat";

    private static final int MAX_STEPS = 100_000;
    private static final double MILLIS_PER_SECOND = 1000;

    private final FileEdit edit;
    private final Node spriteNode;
    /** Where tracks' paths start. */
    private final Node base;

    private final Actor actor;
    private final List<Clip.Step> steps;
    private final int repeat;
    private final Set<String> snugsPaths;

    /** It must see the scene before the nodes of the animation change, to know which tracks were Snug's. */
    Player(FileEdit edit, Node spriteNode, Actor actor) {
        this.edit = edit;
        this.spriteNode = spriteNode;
        this.actor = actor;
        base = spriteNode.parent().orElse(spriteNode);
        Clip animation = Objects.requireNonNull(actor.animation());
        repeat = animation.repeat();
        if ((long) repeat * animation.frames().size() > MAX_STEPS) {
            throw SnugException.in(
                    edit.document().file(), "%s repeats too often for one Godot animation", actor.name());
        }
        // Godot plays an animation once or for ever, so repeats are written out.
        steps = Collections.nCopies(Math.max(1, repeat), animation.frames()).stream()
                .flatMap(List::stream)
                .toList();
        snugsPaths = Tracks.snugsPaths(edit.given(), base, actor.name());
    }

    Actor actor() {
        return actor;
    }

    void update(List<BodyPatch.Placed> placed) {
        Tracks tracks = tracks();
        Section animation = tracks.animation();
        updateLoop(animation);
        snugsPaths.addAll(Tracks.snugsPaths(edit.given(), base, actor.name()));
        List<Map<String, String>> wanted = new ArrayList<>();
        Map<String, Map<String, String>> looks = Look.changing(edit, actor);
        Map<String, String> opening =
                Objects.requireNonNull(looks.get(steps.get(0).sprite()));
        Function<String, Map<String, String>> look = frame -> Objects.requireNonNull(looks.get(frame));
        for (String key : opening.keySet()) {
            wanted.add(track(
                    spriteNode,
                    key,
                    frame -> Objects.requireNonNull(look.apply(frame).get(key))));
        }
        List<BodyPatch.Placed> switched =
                placed.stream().filter(one -> isSwitched(one.node())).toList();
        switched.stream()
                .filter(one -> one.frames().size() < looks.size())
                .forEach(one -> wanted.add(track(one.node(), Tracks.switchOf(one.node()), frame -> state(one, frame))));
        String length = Value.real(steps.stream().mapToLong(Clip.Step::millis).sum() / MILLIS_PER_SECOND);
        if (tracks.record(edit.patch(), actor.name(), snugsPaths, wanted, length)) {
            edit.meanings().put(animation, "length", length);
            wanted.addAll(tracks.notOn(snugsPaths));
            tracks.write(wanted);
            opening.forEach((key, raw) -> edit.meanings().put(spriteNode.section(), key, raw));
            for (BodyPatch.Placed one : switched) {
                String state = state(one, steps.get(0).sprite());
                edit.meanings().put(one.node().section(), Tracks.switchOf(one.node()), state);
            }
        }
    }

    /** Meshes stay hidden while the sprite node itself is drawn. */
    private boolean isSwitched(Node node) {
        return !node.type().equals(Blueprint.MESH) || !spriteNode.flag("visible", true);
    }

    /** A loop that was switched in Godot stays so, until the number of repeats changes. */
    private void updateLoop(Section animation) {
        String times = repeat == Animation.FOR_EVER ? "" : String.valueOf(repeat);
        if (!edit.document().metadata(animation, REPEAT).equals(times)) {
            if (times.isEmpty()) {
                loop(animation);
            } else {
                animation.remove(edit.dialect().pick("loop", "loop_mode"));
            }
            edit.document().setMetadata(animation, REPEAT, times);
            edit.patch().changed();
        }
    }

    private void loop(Section animation) {
        animation.set(edit.dialect().pick("loop", "loop_mode"), edit.dialect().pick("true", "1"));
    }

    private static String state(BodyPatch.Placed one, String frame) {
        return String.valueOf(one.frames().contains(frame) == one.node().type().equals(Blueprint.MESH));
    }

    private Tracks tracks() {
        GodotDocument document = edit.document();
        boolean exists = base.children().stream()
                .anyMatch(node ->
                        node.type().equals(TYPE) && node.metadata(FileEdit.MARK).equals(actor.name()));
        if (!exists) {
            return new Tracks(document, create());
        }
        return Tracks.of(document, actor.name())
                .orElseThrow(() -> SnugException.in(
                        document.file(), "no longer holds the animation that Snug made for %s", actor.name()));
    }

    private Section create() {
        GodotDocument document = edit.document();
        String name = actor.shortName();
        Section animation = document.addResource("Animation");
        animation.set("resource_name", Value.quoted(name));
        loop(animation);
        document.setMetadata(animation, FileEdit.MARK, actor.name());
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
        player.setMetadata(FileEdit.MARK, actor.name());
        return animation;
    }

    /** A key wherever the value changes, with no blending between keys. */
    private Map<String, String> track(Node node, String property, UnaryOperator<String> valueOnFrame) {
        List<Double> times = new ArrayList<>();
        List<String> values = new ArrayList<>();
        long millis = 0;
        for (Clip.Step step : steps) {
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
        String at = Value.call(floats, times.stream().mapToDouble(time -> time).toArray());
        String ones = Value.call(floats, times.stream().mapToDouble(time -> 1).toArray());
        String list = "[" + String.join(", ", values) + "]";
        track.put("keys", Value.dictionary(Map.of("times", at, "transitions", ones, "update", "1", "values", list)));
        return track;
    }
}
