package snug.format.svg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.Collider;
import snug.collider.PageArt;
import snug.collider.Part;
import snug.collider.Placement;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.geometry.Bounds;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.image.Images;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.XmlText;
import snug.project.ExportOptions;
import snug.project.Sprite;

/** A drawing the size of the sprite, with a path for each shape, to lay over the art on a page. */
public final class SvgFormat extends Format {
    private static final String COLOUR = "#e5484d";

    public SvgFormat() {
        super("svg", ".svg", Message.of("SVG paths, for clickable regions on a page"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.of(
                        Feature.FILE_PER_SPRITE,
                        Feature.BAKING,
                        Feature.CIRCLES,
                        Feature.CAPSULES,
                        Feature.CHAINS,
                        Feature.CLICK_AREAS,
                        Feature.NAMES,
                        Feature.TAGS));
    }

    @Override
    public List<Output> write(Export export) {
        return export.files(
                export.sprites(),
                Sprite::name,
                (file, sprites) -> Output.whole(export, file, drawing(export, sprites)));
    }

    /** Several sprites lie on top of each other, as the regions of one map do. Parts of one image keep their places. */
    private static String drawing(Export export, List<Sprite> sprites) {
        Stream<Path> images =
                sprites.stream().map(sprite -> sprite.art().source().image());
        boolean oneImage = sprites.size() > 1 && images.distinct().count() == 1;
        List<Point> corners = new ArrayList<>();
        StringBuilder groups = new StringBuilder();
        for (Sprite sprite : sprites) {
            Placement placement = export.placement(sprite);
            Collider collider = export.collider(
                    sprite, oneImage ? placement.then(PageArt.onPage(sprite).transform()) : placement);
            corners.addAll(sprite.art().bounds().ring().map(collider::place).points());
            groups.append("  <g")
                    .append(XmlText.attributes("data-sprite", sprite.name()))
                    .append(">\n");
            collider.parts()
                    .forEach(part -> groups.append("    ").append(path(part)).append('\n'));
            groups.append("  </g>\n");
        }
        Bounds view = corners.isEmpty() ? new Bounds(0, 0, 1, 1) : Bounds.around(corners);
        if (oneImage && !export.bakes()) {
            Images.Size page = sprites.get(0).art().pageSize();
            view = new Bounds(0, 0, page.width(), page.height());
        }
        String box = point(new Point(view.minX(), view.minY())) + " " + point(new Point(view.width(), view.height()));
        return "<svg xmlns=\"http://www.w3.org/2000/svg\""
                + XmlText.attributes("width", view.width(), "height", view.height(), "viewBox", box)
                + XmlText.attributes("fill", COLOUR, "fill-opacity", 0.5) + ">\n" + groups + "</svg>\n";
    }

    private static String path(Part part) {
        String paint = part instanceof Part.Chain
                ? XmlText.attributes("fill", "none", "stroke", COLOUR)
                : XmlText.attributes("fill-rule", "evenodd");
        return "<path"
                + XmlText.attributes(
                        "data-name", part.shape().name(),
                        "data-tag", part.shape().tag())
                + paint + XmlText.attributes("d", steps(part)) + "/>";
    }

    private static String steps(Part part) {
        if (part instanceof Part.Chain chain) {
            return line(chain.points()) + (chain.closed() ? "Z" : "");
        }
        if (part instanceof Part.Disc disc) {
            return capsule(new Capsule(
                    disc.circle().centre(),
                    disc.circle().centre(),
                    disc.circle().radius()));
        }
        if (part instanceof Part.Pill pill) {
            return capsule(pill.capsule());
        }
        return ((Part.Solid) part)
                .polygon().rings().stream()
                        .map(ring -> line(ring.points()) + "Z")
                        .collect(Collectors.joining(" "));
    }

    private static String capsule(Capsule capsule) {
        Point along = capsule.to().minus(capsule.from());
        Point side = along.length() == 0
                ? new Point(capsule.radius(), 0)
                : new Point(along.y(), -along.x()).times(capsule.radius() / along.length());
        String halfCircle = " A" + point(new Point(capsule.radius(), capsule.radius())) + " 0 0 1 ";
        return line(List.of(capsule.from().plus(side), capsule.to().plus(side)))
                + halfCircle + point(capsule.to().minus(side))
                + " L" + point(capsule.from().minus(side))
                + halfCircle + point(capsule.from().plus(side)) + "Z";
    }

    private static String line(List<Point> points) {
        return points.stream().distinct().map(SvgFormat::point).collect(Collectors.joining(" L", "M", ""));
    }

    private static String point(Point point) {
        return Numbers.text(point.x()) + " " + Numbers.text(point.y());
    }
}
