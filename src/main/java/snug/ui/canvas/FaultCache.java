package snug.ui.canvas;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snug.geometry.valid.Fault;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;

/** The faults of a layer's shapes, worked out again only for those that changed. */
final class FaultCache {
    private IdentityHashMap<Form, List<Fault>> known = new IdentityHashMap<>();

    /** By shape id, for those that have any. */
    Map<Integer, List<Fault>> of(Layer layer) {
        IdentityHashMap<Form, List<Fault>> now = new IdentityHashMap<>();
        Map<Integer, List<Fault>> faults = new LinkedHashMap<>();
        for (Shape shape : layer.shapes()) {
            List<Fault> found = known.computeIfAbsent(shape.form(), Form::faults);
            now.put(shape.form(), found);
            if (!found.isEmpty()) {
                faults.put(shape.id(), found);
            }
        }
        known = now;
        return faults;
    }
}
