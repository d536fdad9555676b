package snug.geometry;

import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Valid areas, and open chains of two or more points. They may overlap each other. */
public record Figure(List<Polygon> areas, List<List<Point>> chains) {
    /** Whether the two share any point. */
    public boolean meets(Figure other) {
        List<PreparedGeometry> own =
                parts().map(PreparedGeometryFactory::prepare).toList();
        return other.parts().anyMatch(part -> own.stream().anyMatch(prepared -> prepared.intersects(part)));
    }

    private Stream<Geometry> parts() {
        return Stream.concat(areas.stream().map(Jts::polygon), chains.stream().map(Jts::line));
    }
}
