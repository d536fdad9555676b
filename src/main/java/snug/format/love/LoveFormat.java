package snug.format.love;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import snug.collider.Collider;
import snug.collider.PageArt;
import snug.collider.Part;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.json.BodyFields;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.Words;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Vertex;

/** A Lua module with a table for each sprite, whose shapes go straight into love.physics. */
public final class LoveFormat extends Format {
    private static final int BOX2D_VERTICES = 8;
    private static final int PIXELS_PER_METRE = 30;
    private static final int FILTER_BITS = 0xFFFF;
    private static final List<String> BODY_FIELDS =
            List.of("label", "linearDamping", "angularDamping", "gravityScale", "fixedRotation", "bullet");
    /** LuaJIT refuses a function with over 65,536 constants, and each line can take three. */
    private static final int LINES_IN_ONE_FUNCTION = 20_000;

    public LoveFormat() {
        super("love", ".lua", Message.of("LÖVE: a Lua table"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.PIVOT,
                ExportOptions.YAxis.DOWN,
                BOX2D_VERTICES,
                PIXELS_PER_METRE,
                physicsAnd(
                        Feature.FREE_AXES,
                        Feature.BAKING,
                        Feature.CHAINS,
                        Feature.NAMES,
                        Feature.ONE_WAY,
                        Feature.FILTERS,
                        Feature.GROUPS,
                        Feature.BODY_LABELS,
                        Feature.DAMPING,
                        Feature.BULLETS));
    }

    @Override
    public List<Output> write(Export export) {
        Path file = export.file();
        List<String> tables = export.map(collider -> sprite(export, file, collider));
        boolean large =
                tables.stream().mapToLong(table -> table.lines().count()).sum() > LINES_IN_ONE_FUNCTION;
        StringBuilder lua = new StringBuilder("-- Colliders exported by Snug.\nreturn {\n");
        for (int i = 0; i < tables.size(); i++) {
            String table = large ? "(function() return " + tables.get(i) + " end)()" : tables.get(i);
            lua.append("  [" + quoted(export.sprites().get(i).name()) + "] = " + table + ",\n");
        }
        return List.of(Output.whole(export, file, lua.append("}\n").toString()));
    }

    private static String sprite(Export export, Path file, Collider collider) {
        Sprite sprite = collider.sprite();
        Bounds area = PageArt.area(sprite);
        Point origin = collider.placement()
                .transform()
                .inverse()
                .then(PageArt.inside(sprite, area).transform())
                .apply(Point.ORIGIN)
                .rounded(Vertex.DECIMALS);
        Pose pose = PageArt.drawing(sprite, export.bakes());
        return "{\n    image = "
                + quoted(FileNames.relative(
                        FileNames.folderOf(file), sprite.art().source().image()))
                + ",\n    quad = " + numbers(area.minX(), area.minY(), area.width(), area.height())
                + ",\n    origin = " + numbers(origin.x(), origin.y())
                + ",\n    rotation = " + Numbers.text(Math.toRadians(pose.degrees()))
                + ",\n    scale = " + numbers(pose.scaleX(), pose.scaleY())
                + ",\n    width = " + sprite.art().width()
                + ",\n    height = " + sprite.art().height()
                + ",\n    body = " + quoted(Words.of(sprite.body().type()))
                + settings(sprite.body())
                + ",\n    shapes = {\n"
                + collider.parts().stream()
                        .map(part -> "      {\n        " + settings(export, sprite, part.shape()) + ",\n        "
                                + geometry(part) + ",\n      },\n")
                        .collect(Collectors.joining())
                + "    },\n  }";
    }

    private static String settings(Body body) {
        return BodyFields.of(body).entrySet().stream()
                .filter(field -> BODY_FIELDS.contains(field.getKey()))
                .map(field -> ",\n    " + field.getKey() + " = " + literal(field.getValue()))
                .collect(Collectors.joining());
    }

    private static String literal(@Nullable Object value) {
        if (value instanceof String text) {
            return quoted(text);
        }
        return value instanceof Double number ? Numbers.text(number) : String.valueOf(value);
    }

    private static String settings(Export export, Sprite sprite, Shape shape) {
        Physics physics = shape.physics();
        if (((physics.category() | physics.mask()) & ~FILTER_BITS) != 0) {
            export.note(sprite, Message.of("LÖVE has 16 collision categories, so the higher ones are left out"));
        }
        return "name = " + quoted(shape.name()) + ", tag = " + quoted(shape.tag())
                + ", sensor = " + physics.sensor() + ", oneWay = " + physics.oneWay()
                + ",\n        density = " + Numbers.text(physics.density())
                + ", friction = " + Numbers.text(physics.friction())
                + ", restitution = " + Numbers.text(physics.restitution())
                + ", category = " + (physics.category() & FILTER_BITS) + ", mask = " + (physics.mask() & FILTER_BITS)
                + (physics.group() == 0 ? "" : ", group = " + physics.group());
    }

    private static String geometry(Part part) {
        if (part instanceof Part.Disc disc) {
            Point centre = disc.circle().centre();
            return "type = \"circle\", x = " + Numbers.text(centre.x()) + ", y = " + Numbers.text(centre.y())
                    + ", radius = " + Numbers.text(disc.circle().radius());
        }
        if (part instanceof Part.Chain chain) {
            return "type = \"chain\", loop = " + chain.closed() + ", points = " + points(chain.points());
        }
        return ((Part.Solid) part)
                .pieces().stream()
                        .map(piece -> "          " + points(piece.points()) + ",\n")
                        .collect(Collectors.joining("", "type = \"polygon\", pieces = {\n", "        }"));
    }

    private static String points(List<Point> points) {
        return numbers(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray());
    }

    private static String numbers(double... values) {
        return Arrays.stream(values).mapToObj(Numbers::text).collect(Collectors.joining(", ", "{", "}"));
    }

    private static String quoted(String text) {
        StringBuilder lua = new StringBuilder("\"");
        text.chars().forEach(character -> {
            if (character < ' ') {
                lua.append(String.format(Locale.ROOT, "\\%03d", character));
            } else {
                lua.append(character == '"' || character == '\\' ? "\\" : "").append((char) character);
            }
        });
        return lua.append('"').toString();
    }
}
