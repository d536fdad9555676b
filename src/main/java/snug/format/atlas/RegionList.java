package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import snug.io.NaturalOrder;
import snug.io.SnugException;
import snug.io.batch.Report;

/** Gathers the regions of a descriptor whose own order means nothing. An entry that makes no sense costs only itself. */
final class RegionList {
    private final List<Region> regions = new ArrayList<>();
    private final Report report = new Report();

    void add(Region region) {
        regions.add(region);
    }

    void attempt(Runnable reading) {
        report.attempt(reading);
    }

    List<Region> regions() {
        return regions;
    }

    Atlas atlas(Path descriptor) {
        if (regions.isEmpty() && !report.failures().isEmpty()) {
            throw new SnugException(report.failures().get(0));
        }
        Comparator<Region> byName =
                Comparator.comparing(Region::name, NaturalOrder::compare).thenComparing(Region::frameName);
        Atlas atlas = new Atlas(descriptor, regions.stream().sorted(byName).toList());
        atlas.add(report);
        return atlas;
    }
}
