package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.each;
import static snug.store.JsonParts.optional;
import static snug.store.JsonParts.points;
import static snug.store.JsonParts.unless;
import static snug.store.JsonParts.wholeWithin;

import java.nio.file.Path;
import java.util.Base64;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.function.Function;
import snug.geometry.Bounds;
import snug.geometry.Ring;
import snug.image.ArtSource;
import snug.image.Background;
import snug.image.Fingerprint;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Place;
import snug.image.Sheet;
import snug.image.Silhouette;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Art;

/** A sprite's art in the project file. */
final class ArtJson {
    private ArtJson() {}

    static Object write(Art art, Function<Path, String> way) {
        ArtSource source = art.source();
        Fingerprint print = art.fingerprint();
        Silhouette mask = art.mask();
        Sheet sheet = source.sheet();
        Background clear = source.background();
        Images.Size page = print == null ? null : print.page();
        Frame frame = source.frame();
        return object(
                "image",
                way.apply(source.image()),
                "width",
                art.width(),
                "height",
                art.height(),
                "hash",
                print == null ? null : print.hash(),
                "visible",
                print == null ? null : JsonParts.write(print.visible()),
                "mask",
                mask == null
                        ? null
                        : Base64.getEncoder()
                                .withoutPadding()
                                .encodeToString(mask.bits().toByteArray()),
                "background",
                clear == null ? null : "#" + HexFormat.of().toHexDigits(clear.rgb(), 6),
                "tolerance",
                clear == null ? null : clear.tolerance(),
                "fromEdges",
                clear == null ? null : unless(false, !clear.everywhere()),
                "linked",
                unless(true, source.linked()),
                "pageWidth",
                page == null ? null : page.width(),
                "pageHeight",
                page == null ? null : page.height(),
                "atlas",
                source.isPacked() ? way.apply(source.file()) : null,
                "frameName",
                unless("", source.frameName()),
                "sheet",
                sheet == null
                        ? null
                        : object(
                                "cellWidth",
                                sheet.cellWidth(),
                                "cellHeight",
                                sheet.cellHeight(),
                                "margin",
                                sheet.margin(),
                                "spacing",
                                sheet.spacing()),
                "frame",
                frame == null ? null : write(frame));
    }

    static Art read(JsonNode node) {
        ArtSource source = new ArtSource(
                ProjectJson.path(node.get("image")),
                node.find("frame").map(frame -> place(node, frame(frame))).orElse(Place.WHOLE),
                optional(
                        node,
                        "background",
                        rgb -> new Background(
                                colour(rgb),
                                optional(node, "tolerance", most -> wholeWithin(most, 0, 255)),
                                !node.flag("fromEdges", false))),
                node.flag("linked", true));
        return new Art(
                source,
                side(node, "width", 1),
                side(node, "height", 1),
                optional(node, "hash", hash -> fingerprint(hash, node)));
    }

    private static Place place(JsonNode art, Frame frame) {
        return art.find("atlas")
                .<Place>map(atlas -> new Place.Packed(ProjectJson.path(atlas), art.text("frameName", ""), frame))
                .or(() -> art.find("sheet")
                        .map(sheet -> new Place.Cell(
                                new Sheet(
                                        side(sheet, "cellWidth", 1),
                                        side(sheet, "cellHeight", 1),
                                        side(sheet, "margin", 0),
                                        side(sheet, "spacing", 0)),
                                frame)))
                .orElse(new Place.Cut(frame));
    }

    private static Fingerprint fingerprint(JsonNode hash, JsonNode art) {
        Bounds visible = JsonParts.bounds(art.get("visible"));
        return new Fingerprint(
                hash.text(),
                visible,
                optional(art, "mask", mask -> {
                    mask.require(
                            mask.text().matches("[A-Za-z0-9+/]*") && mask.text().length() % 4 != 1,
                            Message.of("a mask in base64"));
                    return new Silhouette(
                            visible, BitSet.valueOf(Base64.getDecoder().decode(mask.text())));
                }),
                optional(
                        art,
                        "pageWidth",
                        unused -> new Images.Size(side(art, "pageWidth", 1), side(art, "pageHeight", 1))));
    }

    private static Object write(Frame frame) {
        return object(
                "x",
                frame.x(),
                "y",
                frame.y(),
                "width",
                frame.width(),
                "height",
                frame.height(),
                "left",
                frame.left(),
                "top",
                frame.top(),
                "sourceWidth",
                frame.sourceWidth(),
                "sourceHeight",
                frame.sourceHeight(),
                "quarterTurns",
                unless(0, frame.quarterTurns()),
                "triangles",
                each(frame.triangles(), triangle -> JsonParts.write(triangle.points())));
    }

    private static Frame frame(JsonNode node) {
        int side = Limits.IMAGE_SIDE;
        return new Frame(
                side(node, "x", 0),
                side(node, "y", 0),
                side(node, "width", 0),
                side(node, "height", 0),
                side(node, "left", -side),
                side(node, "top", -side),
                side(node, "sourceWidth", 1),
                side(node, "sourceHeight", 1),
                node.find("quarterTurns").map(turns -> wholeWithin(turns, 0, 3)).orElse(0),
                node.items("triangles").stream().map(ArtJson::triangle).toList());
    }

    private static Ring triangle(JsonNode node) {
        node.require(node.items().size() == 3, Message.of("a list of %d", 3));
        return new Ring(points(node.items()));
    }

    private static int colour(JsonNode node) {
        node.require(node.text().matches("#\\p{XDigit}{6}"), Message.of("a colour, as #rrggbb"));
        return HexFormat.fromHexDigits(node.text().substring(1));
    }

    private static int side(JsonNode node, String name, int least) {
        return wholeWithin(node.get(name), least, Limits.IMAGE_SIDE);
    }
}
