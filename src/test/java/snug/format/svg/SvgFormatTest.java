package snug.format.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import snug.format.Exports;
import snug.format.Specimens;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.XmlFiles;

class SvgFormatTest {
    @TempDir
    Path folder;

    @Test
    void eachShapeIsOnePathOnTheArtWithItsHoles() throws IOException {
        Exports.write(Exports.project(folder), "svg", folder.resolve("out")).clean();
        Element svg = XmlFiles.read(folder.resolve("out/badge.svg"));
        assertThat(svg.getAttribute("viewBox")).isEqualTo("0 0 101 70");
        List<Element> paths = paths(svg, 0);
        assertThat(paths)
                .hasSize(3)
                .allMatch(path -> path.getAttribute("fill-rule").equals("evenodd"));
        Exports.assertOnArt(folder.resolve("badge.png"), filled(paths));
    }

    @Test
    void framesOfOneImageKeepTheirPlacesOnIt() throws IOException {
        Exports.write(Specimens.atlas(folder, 3), "svg", folder.resolve("all.svg"))
                .clean();
        Element svg = XmlFiles.read(folder.resolve("all.svg"));
        assertThat(svg.getAttribute("viewBox")).isEqualTo("0 0 420 120");
        List<Element> paths = IntStream.range(0, 4)
                .boxed()
                .flatMap(group -> paths(svg, group).stream())
                .toList();
        Exports.assertOnArt(folder.resolve("page.png"), filled(paths));
    }

    @Test
    void circlesAreArcsAndChainsAreLines() {
        Exports.write(Specimens.kit(folder), "svg", folder).clean();
        List<Element> paths = paths(XmlFiles.read(folder.resolve("kit.svg")), 0);
        assertThat(paths)
                .extracting(path -> path.getAttribute("data-tag"))
                .containsExactly("ground", "hurt", "", "", "");
        assertThat(paths.get(1).getAttribute("d")).isEqualTo("M65 15 A10 10 0 0 1 45 15 L45 15 A10 10 0 0 1 65 15Z");
        assertThat(List.of(paths.get(4).getAttribute("fill"), paths.get(4).getAttribute("d")))
                .containsExactly("none", "M70 70 L90 60 L110 70");
    }

    private static List<Element> paths(Element svg, int group) {
        return XmlFiles.children(XmlFiles.children(svg, "g").get(group), "path");
    }

    private static Predicate<Point> filled(List<Element> paths) {
        List<List<Ring>> shapes = paths.stream()
                .map(path -> Specimens.rings(path.getAttribute("d"), "M([^Z]*)Z"))
                .toList();
        return point -> shapes.stream()
                .anyMatch(rings ->
                        rings.stream().filter(ring -> ring.contains(point)).count() % 2 == 1);
    }
}
