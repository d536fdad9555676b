package snug.format.cocos;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.collider.Placement;
import snug.format.Export;
import snug.format.Output;
import snug.format.patch.Patch;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/** One prefab or scene that sprites are exported to: finds or makes the nodes that show them. */
final class CocosFile {
    private final Export export;
    private final Dialect dialect;
    private final CocosAssets assets;
    private final Path file;
    private final boolean isNew;
    private final CocosDocument document;
    private final Nodes nodes;
    private final Patch patch;
    private final List<Message> passedOver = new ArrayList<>();
    private final Map<String, Sprite> byNodeName = new HashMap<>();

    CocosFile(Export export, Dialect dialect, CocosAssets assets, Path file) {
        this.export = export;
        this.dialect = dialect;
        this.assets = assets;
        this.file = file;
        patch = new Patch(file, export::note);
        Optional<String> existing = export.existing(file);
        isNew = existing.isEmpty();
        document = existing.map(text -> new CocosDocument(file, text)).orElseGet(() -> Nodes.emptyPrefab(file));
        nodes = new Nodes(document, dialect);
        Dialect own = document.dialect().orElse(dialect);
        if (own != dialect) {
            throw SnugException.in(file, "is from the other version of Cocos Creator: use the %s format", own.format());
        }
    }

    Output with(List<Sprite> sprites) {
        sprites.forEach(sprite -> byNodeName.putIfAbsent(Nodes.nameFor(sprite), sprite));
        if (isNew && sprites.size() == 1) {
            nodes.addSprite(sprites.get(0), null);
        } else if (isNew) {
            nodes.addHolder();
        }
        List<SpriteNode> all = SpriteNode.allIn(document, dialect);
        Map<String, List<SpriteNode>> byFrame = all.stream().collect(Collectors.groupingBy(SpriteNode::frameUuid));
        Map<String, List<SpriteNode>> byName = all.stream().collect(Collectors.groupingBy(SpriteNode::name));
        boolean onlyPair =
                sprites.size() == 1 && all.size() == 1 && nodes.holder().isEmpty();
        ColliderPatch colliders = new ColliderPatch(export, patch, document, dialect);
        Set<SpriteNode> taken = new HashSet<>();
        List<Sprite> absent = new ArrayList<>();
        for (Sprite sprite : sprites) {
            SpriteFrame frame = frameOf(sprite).orElse(null);
            List<SpriteNode> named = onlyPair ? all : byName.getOrDefault(Nodes.nameFor(sprite), List.of());
            List<SpriteNode> own = nodesFor(sprite, frame, byFrame, named, taken);
            own.forEach(node -> nodes.follow(node, sprite));
            own.forEach(node -> placement(node, sprite, frame).ifPresent(placement -> {
                tie(node, sprite, frame);
                colliders.put(node, export.collider(sprite, placement));
            }));
            taken.addAll(own);
            if (own.isEmpty()) {
                absent.add(sprite);
            }
        }
        if (!passedOver.isEmpty() && passedOver.size() == taken.size()) {
            throw new SnugException(passedOver.get(0));
        }
        passedOver.forEach(export::note);
        if (onlyPair && !absent.isEmpty() && !file.equals(export.path())) {
            throw SnugException.in(
                    file,
                    "shows another picture than \"%s\": rename or delete it, and export again",
                    absent.get(0).name());
        }
        reportAbsent(absent, sprites.size());
        return patch.output(document.text());
    }

    /** Those with the sprite's frame; else those with its name, unless they show something else; else a new one. */
    private List<SpriteNode> nodesFor(
            Sprite sprite,
            @Nullable SpriteFrame frame,
            Map<String, List<SpriteNode>> byFrame,
            List<SpriteNode> named,
            Set<SpriteNode> taken) {
        List<SpriteNode> tied = frame == null ? List.of() : byFrame.getOrDefault(frame.uuid(), List.of());
        List<SpriteNode> own = (tied.isEmpty()
                        ? named.stream().filter(node -> mayShow(node, sprite, frame))
                        : tied.stream())
                .filter(node -> !taken.contains(node) && !isTwins(node, sprite))
                .toList();
        return own.isEmpty()
                ? nodes.holder().map(root -> nodes.addSprite(sprite, root)).stream()
                        .toList()
                : own;
    }

    /** Nodes that share a picture but not their colliders are imported as separate sprites. */
    private boolean isTwins(SpriteNode node, Sprite sprite) {
        Sprite namesake = byNodeName.getOrDefault(node.name(), sprite);
        return !namesake.name().equals(sprite.name())
                && namesake.art().source().equals(sprite.art().source());
    }

    /** Art that is kept outside the Cocos project has no frame of its own: the node then shows a copy of it. */
    private boolean mayShow(SpriteNode node, Sprite sprite, @Nullable SpriteFrame frame) {
        if (node.frameUuid().isEmpty()) {
            return true;
        }
        Bounds art = sprite.art().bounds();
        return frame == null
                && assets.find(node.frameUuid(), file)
                        .map(copy -> copy.whole().equals(art))
                        .orElseGet(() -> node.size().equals(new Point(art.width(), art.height())));
    }

    /** One node that no collider fits, such as a sliced button, does not hold up the rest of a scene. */
    private Optional<Placement> placement(SpriteNode node, Sprite sprite, @Nullable SpriteFrame frame) {
        Bounds shown = shown(node, sprite, frame);
        try {
            return Optional.of(node.placement(shown));
        } catch (SnugException e) {
            passedOver.add(e.reason());
            return Optional.empty();
        }
    }

    private void tie(SpriteNode node, Sprite sprite, @Nullable SpriteFrame frame) {
        if (frame != null && node.frameUuid().isEmpty()) {
            nodes.show(node, frame);
        } else if (node.frameUuid().isEmpty()) {
            export.note(Message.of("a node has no picture until Cocos Creator has imported its image or .plist atlas"
                    + " as a sprite frame: export again then, or choose its frame there"));
        }
        Point anchor = Placement.anchor(sprite);
        if (anchor.distanceTo(node.anchor()) > 1e-4
                && !sprite.pivot().equals(sprite.art().bounds().centre())) {
            patch.note(Message.of("the node \"%s\" keeps its own anchor, and the collider follows that", node.name()));
        }
    }

    private Bounds shown(SpriteNode node, Sprite sprite, @Nullable SpriteFrame own) {
        Bounds art = sprite.art().bounds();
        if (!node.trims()) {
            return art;
        }
        SpriteFrame frame = own != null || node.frameUuid().isEmpty()
                ? own
                : assets.find(node.frameUuid(), file).orElse(null);
        if (frame != null && !frame.whole().equals(art)) {
            throw SnugException.in(
                    frame.asset(), "has changed size since Cocos Creator imported it: let it import the file again");
        }
        return frame == null ? art : frame.trimmed();
    }

    private Optional<SpriteFrame> frameOf(Sprite sprite) {
        Optional<SpriteFrame> frame = assets.frameOf(sprite.art().source());
        frame.filter(found -> found.dialect() != dialect)
                .ifPresent(found -> export.note(Message.of(
                                "was imported by the other version of Cocos Creator, whose format is %s",
                                found.dialect().format())
                        .about(found.asset())));
        return frame.filter(found -> found.dialect() == dialect);
    }

    private void reportAbsent(List<Sprite> absent, int of) {
        if (absent.isEmpty()) {
            return;
        }
        Message reason = absent.size() == 1
                ? Message.of("has no node that shows \"%s\"", absent.get(0).name())
                : Message.of(
                        "has no node that shows \"%s\", or %d other sprites",
                        absent.get(0).name(), absent.size() - 1);
        if (absent.size() == of) {
            throw new SnugException(reason.about(file));
        }
        patch.note(reason);
    }
}
