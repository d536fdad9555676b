package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.w3c.dom.Element;
import snug.geometry.Point;
import snug.image.Frame;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.project.NumberedName;

/** The XML of Starling and Sparrow. */
public final class StarlingReader implements AtlasReader {
    @Override
    public List<String> endings() {
        return List.of(".xml");
    }

    @Override
    public Optional<Contents> read(Path file) {
        Element root = XmlFiles.read(file);
        List<Element> entries = XmlFiles.children(root, "SubTexture");
        if (!root.getTagName().equals("TextureAtlas") || entries.isEmpty()) {
            return Optional.empty();
        }
        Map<String, Point> pivots = new HashMap<>();
        List<Region> regions = new ArrayList<>();
        for (Element entry : entries) {
            String name = entry.getAttribute("name");
            // A pivot holds for the frames of its animation that follow.
            String animation = NumberedName.of(name)
                    .map(NumberedName::stem)
                    .filter(stem -> !stem.isEmpty())
                    .orElse(name);
            if (entry.hasAttribute("pivotX") || entry.hasAttribute("pivotY")) {
                pivots.put(
                        animation,
                        new Point(
                                XmlFiles.number(file, entry, "pivotX", 0), XmlFiles.number(file, entry, "pivotY", 0)));
            }
            regions.add(
                    new Region(file, root.getAttribute("imagePath"), name, frame(file, entry), pivots.get(animation)));
        }
        return Optional.of(Atlas.byName(file, regions).contents(List.of()));
    }

    /** Unlike other formats, this one gives the size as stored, not upright. */
    private static Frame frame(Path file, Element entry) {
        if (!entry.hasAttribute("width") || !entry.hasAttribute("height")) {
            throw SnugException.in(file, "frame \"%s\" has no size", entry.getAttribute("name"));
        }
        ToIntFunction<String> pixels = name -> Region.pixels(XmlFiles.number(file, entry, name, 0));
        boolean rotated = entry.getAttribute("rotated").strip().matches("(?i)true|1");
        Frame stored = Frame.of(
                        pixels.applyAsInt("x"),
                        pixels.applyAsInt("y"),
                        pixels.applyAsInt(rotated ? "height" : "width"),
                        pixels.applyAsInt(rotated ? "width" : "height"))
                .withQuarterTurns(rotated ? 1 : 0);
        return pixels.applyAsInt("frameWidth") > 0 && pixels.applyAsInt("frameHeight") > 0
                ? stored.trimmedFrom(
                        -pixels.applyAsInt("frameX"),
                        -pixels.applyAsInt("frameY"),
                        pixels.applyAsInt("frameWidth"),
                        pixels.applyAsInt("frameHeight"))
                : stored;
    }
}
