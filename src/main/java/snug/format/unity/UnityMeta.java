package snug.format.unity;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import snug.format.patch.Splice;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.Images;
import snug.io.Limits;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.SnugException;

/** An image's .meta file. Only the text of its physics shapes is ever replaced. */
final class UnityMeta {
    private static final String SHAPE = "physicsShape";
    private static final Pattern NEWLINE = Pattern.compile("\\R");
    private static final String MULTIPLE = "2";

    /**
     * One of Unity's sprites.
     *
     * @param area in the image's pixels, from its top-left
     * @param paths its physics shape now
     */
    record Slot(String key, Bounds area, List<Ring> paths, MappingNode node) {}

    private final Path file;
    private final String text;
    private final MappingNode sheet;
    private final boolean sliced;

    UnityMeta(Path file, String text) {
        this.file = file;
        this.text = text;
        Node importer = find(parse(), "TextureImporter")
                .orElseThrow(() -> SnugException.in(file, "is not the .meta file of an image in a Unity project"));
        String mode = word(importer, "spriteMode");
        if (!mode.matches("[123]")) {
            throw SnugException.in(file, "is not a sprite: in Unity, set its Texture Type to Sprite (2D and UI)");
        }
        sliced = mode.equals(MULTIPLE);
        sheet = block(get(importer, "spriteSheet"));
    }

    boolean isSliced() {
        return sliced;
    }

    List<Slot> slots(Images.Size image) {
        if (!sliced) {
            return List.of(new Slot("", new Bounds(0, 0, image.width(), image.height()), paths(sheet), sheet));
        }
        List<Node> sprites = items(get(sheet, "sprites"));
        Limits.requireFrameCount(file, sprites.size());
        Set<String> keys = new HashSet<>();
        List<Slot> slots = new ArrayList<>();
        for (Node sprite : sprites) {
            // Unity keeps a sprite's id when it is renamed.
            String id = word(sprite, "spriteID");
            String key = id.isEmpty() ? word(sprite, "name") : id;
            slots.add(new Slot(
                    keys.add(key) ? key : key + "#" + slots.size(),
                    area(get(sprite, "rect"), image),
                    paths(sprite),
                    block(sprite)));
        }
        return slots;
    }

    /** The file's text with these shapes, which must come in the order of their slots. */
    String with(Map<Slot, List<Ring>> shapes) {
        String newline =
                NEWLINE.matcher(text).results().findFirst().orElseThrow().group();
        Splice splice = new Splice(text);
        int done = 0;
        int donePoints = 0;
        for (Map.Entry<Slot, List<Ring>> change : shapes.entrySet()) {
            MappingNode owner = change.getKey().node();
            Optional<NodeTuple> old = entry(owner, SHAPE);
            Node key = old.orElse(owner.getValue().get(0)).getKeyNode();
            String lineStart = newline + " ".repeat(key.getStartMark().getColumn());
            // The parser counts code points.
            int startPoints = key.getStartMark().getIndex();
            int endPoints = old.map(entry -> end(entry.getValueNode())).orElse(startPoints);
            int start = text.offsetByCodePoints(done, startPoints - donePoints);
            done = text.offsetByCodePoints(start, endPoints - startPoints);
            donePoints = endPoints;
            splice.replace(start, done, shapeText(change.getValue(), lineStart) + (old.isPresent() ? "" : lineStart));
        }
        return splice.result();
    }

    private static String shapeText(List<Ring> paths, String lineStart) {
        StringBuilder yaml = new StringBuilder(SHAPE).append(paths.isEmpty() ? ": []" : ":");
        for (Ring path : paths) {
            for (int i = 0; i < path.size(); i++) {
                Point point = path.point(i);
                yaml.append(lineStart).append(i == 0 ? "- - " : "  - ");
                yaml.append("{x: " + Numbers.text(point.x()) + ", y: " + Numbers.text(point.y()) + "}");
            }
        }
        return yaml.toString();
    }

    /** Where a value's own text ends: a block's end mark lies after the blank lines and comments that follow it. */
    private static int end(Node node) {
        if (node instanceof CollectionNode<?> list && list.getFlowStyle() == DumperOptions.FlowStyle.BLOCK) {
            Object last = list.getValue().get(list.getValue().size() - 1);
            return end(last instanceof NodeTuple entry ? entry.getValueNode() : (Node) last);
        }
        return node.getEndMark().getIndex();
    }

    private Node parse() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setNestingDepthLimit(Limits.NESTING);
        options.setMaxAliasesForCollections(0);
        try {
            Node root = new Yaml(options).compose(new StringReader(text));
            if (root == null) {
                throw SnugException.in(file, "is empty");
            }
            return root;
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark().getLine() + 1;
            throw new SnugException(
                    Message.of("is damaged or is not YAML, at line %d", line).about(file), e);
        } catch (YAMLException | NumberFormatException e) {
            throw new SnugException(Message.of("is damaged or is not YAML").about(file), e);
        }
    }

    /** Unity counts a rectangle from the image's bottom-left. */
    private Bounds area(Node rect, Images.Size image) {
        double left = number(rect, "x");
        double bottom = image.height() - number(rect, "y");
        Bounds area = new Bounds(left, bottom - number(rect, "height"), left + number(rect, "width"), bottom);
        if (area.width() <= 0 || area.height() <= 0) {
            throw notUnderstood(rect);
        }
        return area;
    }

    private List<Ring> paths(Node owner) {
        return find(owner, SHAPE).map(this::items).orElse(List.of()).stream()
                .map(path -> new Ring(items(path).stream()
                        .map(point -> new Point(number(point, "x"), number(point, "y")))
                        .toList()))
                .toList();
    }

    private double number(Node owner, String key) {
        double value = Numbers.parse(file, key, word(owner, key));
        if (Math.abs(value) > Limits.COORDINATE) {
            throw notUnderstood(owner);
        }
        return value;
    }

    private List<Node> items(Node node) {
        if (node instanceof SequenceNode list) {
            return list.getValue();
        }
        if (node instanceof ScalarNode blank && blank.getValue().isEmpty() && blank.getAnchor() == null) {
            return List.of();
        }
        throw notUnderstood(node);
    }

    private MappingNode block(Node node) {
        if (node instanceof MappingNode map && map.getFlowStyle() == DumperOptions.FlowStyle.BLOCK) {
            return map;
        }
        throw notUnderstood(node);
    }

    private Node get(Node owner, String key) {
        return find(owner, key).orElseThrow(() -> SnugException.in(file, "has no \"%s\" at line %d", key, line(owner)));
    }

    private SnugException notUnderstood(Node node) {
        return SnugException.in(file, "is not as Unity saves it, at line %d", line(node));
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    private String word(Node owner, String key) {
        return find(owner, key).orElse(null) instanceof ScalarNode scalar ? scalar.getValue() : "";
    }

    private Optional<Node> find(Node owner, String key) {
        return entry(owner, key).map(NodeTuple::getValueNode);
    }

    /** A key that comes twice, as after a bad merge, is refused: which of the two Unity takes is not known. */
    private Optional<NodeTuple> entry(Node owner, String key) {
        List<NodeTuple> entries = owner instanceof MappingNode map ? map.getValue() : List.of();
        return entries.stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode name
                        && name.getValue().equals(key))
                .reduce((first, second) -> {
                    throw notUnderstood(second.getKeyNode());
                });
    }
}
