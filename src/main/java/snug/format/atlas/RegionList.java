package snug.format.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import snug.format.Findings;
import snug.io.Message;
import snug.io.NaturalOrder;
import snug.io.SnugException;

/** Gathers the regions of a descriptor whose own order means nothing. An entry that makes no sense costs only itself. */
final class RegionList {
    private final List<Region> regions = new ArrayList<>();
    private final List<Message> failures = new ArrayList<>();

    void add(Region region) {
        regions.add(region);
    }

    void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (SnugException e) {
            failures.add(e.reason());
        }
    }

    List<Region> regions() {
        return regions;
    }

    Atlas atlas(Path descriptor) {
        if (regions.isEmpty() && !failures.isEmpty()) {
            throw new SnugException(failures.get(0));
        }
        Findings found = new Findings();
        List<Region> sorted = new ArrayList<>(regions);
        sorted.sort(Comparator.comparing(Region::name, NaturalOrder::compare).thenComparing(Region::frameName));
        Atlas atlas = new Atlas(descriptor, sorted, found);
        failures.forEach(found::fail);
        return atlas;
    }
}
