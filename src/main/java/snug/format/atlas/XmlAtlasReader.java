package snug.format.atlas;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;
import snug.geometry.Point;
import snug.image.Frame;
import snug.image.Images;
import snug.io.InputFiles;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.project.NumberedName;

/** The XML of Starling and Sparrow, and TexturePacker's generic XML, which has the same root. */
public final class XmlAtlasReader implements AtlasReader {

    private record Entry(Path file, Element element, String name) {
        double number(String attribute, double absent) {
            return XmlFiles.number(file, element, attribute, absent);
        }

        int pixels(String attribute) {
            return Region.pixels(number(attribute, 0));
        }

        double[] numbers(String child) {
            List<String> lists = XmlFiles.children(element, child).stream()
                    .map(list -> list.getTextContent().strip())
                    .toList();
            return Numbers.parseAll(file, name + " " + child, String.join(" ", lists));
        }

        /** Unlike other formats, these give the size as stored, not upright. */
        Frame stored(String width, String height, String rotated) {
            if (!element.hasAttribute(width) || !element.hasAttribute(height)) {
                throw SnugException.in(file, "frame \"%s\" has no size", name);
            }
            return element.getAttribute(rotated).strip().matches("(?i)true|1|y")
                    ? Frame.of(pixels("x"), pixels("y"), pixels(height), pixels(width))
                            .withQuarterTurns(1)
                    : Frame.of(pixels("x"), pixels("y"), pixels(width), pixels(height));
        }
    }

    @Override
    public List<String> endings() {
        return List.of(".xml");
    }

    @Override
    public Optional<Contents> read(Path file) {
        Element root = XmlFiles.parse(file, withTrueDeclaration(InputFiles.bytes(file)));
        List<Element> starling = XmlFiles.children(root, "SubTexture");
        List<Element> generic = XmlFiles.children(root, "sprite");
        if (!root.getTagName().equals("TextureAtlas") || (starling.isEmpty() && generic.isEmpty())) {
            return Optional.empty();
        }
        String page = root.getAttribute("imagePath");
        Images.Size stated = new Images.Size(
                Region.pixels(XmlFiles.number(file, root, "width", 0)),
                Region.pixels(XmlFiles.number(file, root, "height", 0)));
        Map<String, Point> pivots = new HashMap<>();
        RegionList regions = new RegionList();
        for (Element element : starling) {
            Entry entry = new Entry(file, element, element.getAttribute("name"));
            regions.attempt(() -> regions.add(starling(page, entry, pivots).withPageSize(stated)));
        }
        for (Element element : generic) {
            Entry entry = new Entry(file, element, element.getAttribute("n"));
            regions.attempt(() -> regions.add(generic(page, entry).withPageSize(stated)));
        }
        return Optional.of(regions.atlas(file).contents(List.of()));
    }

    /** Flash declares UTF-16, and that stays when its file is converted for a web server. */
    private static byte[] withTrueDeclaration(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1)
                .replaceFirst("(?i)\\A(<\\?xml[^>]*)UTF-16", "$1UTF-8")
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /** A pivot holds for the frames of its animation that follow. */
    private static Region starling(String page, Entry entry, Map<String, Point> pivots) {
        String animation = NumberedName.of(entry.name())
                .map(NumberedName::stem)
                .filter(stem -> !stem.isEmpty())
                .orElse(entry.name());
        if (entry.element().hasAttribute("pivotX") || entry.element().hasAttribute("pivotY")) {
            pivots.put(animation, new Point(entry.number("pivotX", 0), entry.number("pivotY", 0)));
        }
        Frame frame = Region.trimmed(
                entry.stored("width", "height", "rotated"),
                -entry.pixels("frameX"),
                -entry.pixels("frameY"),
                entry.pixels("frameWidth"),
                entry.pixels("frameHeight"));
        return new Region(entry.file(), page, entry.name(), frame, pivots.get(animation));
    }

    private static Region generic(String page, Entry entry) {
        Frame frame = Region.trimmed(
                        entry.stored("w", "h", "r"),
                        entry.pixels("oX"),
                        entry.pixels("oY"),
                        entry.pixels("oW"),
                        entry.pixels("oH"))
                .withTriangles(Region.triangles(
                        entry.file(), entry.name(), entry.numbers("vertices"), entry.numbers("triangles")));
        Point pivot = new Point(
                entry.number("pX", 0.5) * frame.sourceWidth(), entry.number("pY", 0.5) * frame.sourceHeight());
        return new Region(entry.file(), page, entry.name(), frame, pivot);
    }
}
