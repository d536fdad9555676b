package snug.format.json;

import static snug.io.JsonText.object;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.collider.Collider;
import snug.collider.Mesh;
import snug.collider.Part;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Clip;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonText;
import snug.io.Message;
import snug.project.Animation;
import snug.project.ExportOptions;
import snug.project.Footprint;
import snug.project.Physics;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;

/** Everything that Snug knows about a collider, for any engine. */
public final class JsonFormat extends Format {
    private static final int VERSION = 1;
    private static final int UV_DECIMALS = 7;

    public JsonFormat() {
        super("json", ".colliders.json", Message.of("Snug's JSON, for any engine"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.complementOf(EnumSet.of(Feature.FILE_PER_SPRITE, Feature.PATCHES, Feature.MASS)));
    }

    @Override
    public List<Output> write(Export export) {
        return List.of(Output.whole(export, export.file(), JsonText.of(data(export))));
    }

    /** The tree of maps and lists that is written. */
    public static Object data(Export export) {
        List<Object> animations =
                export.animations().stream().map(JsonFormat::animation).toList();
        return object(
                "format", "snug-colliders",
                "version", VERSION,
                "origin", export.origin(),
                "yAxis", export.yAxis(),
                "pixelsPerUnit", export.pixelsPerUnit(),
                "sprites", export.map(collider -> sprite(export, collider)),
                "animations", animations.isEmpty() ? null : animations);
    }

    private static Object sprite(Export export, Collider collider) {
        Sprite sprite = collider.sprite();
        Footprint footprint = sprite.footprint();
        List<Object> shapes = collider.parts().stream()
                .map(part -> shape(part, sprite.roleOf(part.shape())))
                .toList();
        byte[] hitMask = export.options().hitMask() ? export.art().mask(sprite).packedRows() : null;
        String frame = sprite.art().source().frameName();
        Map<String, @Nullable Object> json = object(
                "name", sprite.name(),
                "frame", frame.isEmpty() ? null : frame,
                "width", sprite.art().width(),
                "height", sprite.art().height(),
                "pivot", point(collider.pivot()),
                "body", sprite.body().type());
        json.putAll(BodyFields.of(sprite.body()));
        json.putAll(object(
                "shapes", shapes,
                "footprint",
                        footprint == null
                                ? null
                                : points(footprint.ring().map(collider::place).points()),
                "mesh", export.options().mesh() ? mesh(collider, export.art().mesh(sprite)) : null,
                "hitMask", hitMask == null ? null : Base64.getEncoder().encodeToString(hitMask)));
        return json;
    }

    private static Object shape(Part part, Role role) {
        Map<String, @Nullable Object> json = geometry(part);
        Shape shape = part.shape();
        Physics physics = shape.physics();
        json.putAll(object(
                "role", role,
                "name", shape.name().isEmpty() ? null : shape.name(),
                "tag", shape.tag().isEmpty() ? null : shape.tag(),
                "sensor", physics.sensor(),
                "oneWay", physics.oneWay(),
                "density", physics.density(),
                "friction", physics.friction(),
                "restitution", physics.restitution(),
                "category", physics.category(),
                "mask", physics.mask(),
                "group", physics.group() == 0 ? null : physics.group(),
                "contactMask", physics.contactMask()));
        return json;
    }

    private static Map<String, @Nullable Object> geometry(Part part) {
        if (part instanceof Part.Solid solid) {
            return object(
                    "type", "polygon",
                    "outline", points(solid.polygon().outline().points()),
                    "holes", rings(solid.polygon().holes()),
                    "pinned", points(solid.pinned()),
                    "convex", rings(solid.pieces()));
        }
        if (part instanceof Part.Chain chain) {
            return object("type", "chain", "closed", chain.closed(), "points", points(chain.points()));
        }
        if (part instanceof Part.Disc disc) {
            return object(
                    "type", "circle",
                    "centre", point(disc.circle().centre()),
                    "radius", disc.circle().radius());
        }
        if (part instanceof Part.Rectangle rectangle) {
            Box box = rectangle.box();
            return object(
                    "type", "box",
                    "centre", point(box.centre()),
                    "width", box.width(),
                    "height", box.height(),
                    "angle", box.degrees());
        }
        Capsule capsule = ((Part.Pill) part).capsule();
        return object(
                "type", "capsule",
                "from", point(capsule.from()),
                "to", point(capsule.to()),
                "radius", capsule.radius());
    }

    private static Object mesh(Collider collider, Mesh mesh) {
        List<Integer> indices = new ArrayList<>(mesh.indices());
        if (collider.placement().transform().determinant() < 0) {
            Collections.reverse(indices);
        }
        return object(
                "positions",
                        points(mesh.positions().stream().map(collider::place).toList()),
                "uvs", uvs(mesh.uvs()),
                "frameUvs", uvs(mesh.frameUvs()),
                "indices", indices);
    }

    private static Object animation(Clip animation) {
        return object(
                "name", animation.name(),
                "collider", animation.sharing(),
                "repeat", animation.repeat() == Animation.FOR_EVER ? null : animation.repeat(),
                "frames",
                        animation.frames().stream()
                                .map(step -> object("sprite", step.sprite(), "millis", step.millis()))
                                .toList());
    }

    private static Object uvs(List<Point> uvs) {
        return points(uvs.stream().map(uv -> uv.rounded(UV_DECIMALS)).toList());
    }

    private static Object rings(List<Ring> rings) {
        return rings.stream().map(ring -> points(ring.points())).toList();
    }

    private static Object points(List<Point> points) {
        return points.stream().map(JsonFormat::point).toList();
    }

    private static Object point(Point point) {
        return List.of(point.x(), point.y());
    }
}
