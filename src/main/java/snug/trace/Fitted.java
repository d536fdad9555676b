package snug.trace;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Polygon;
import snug.io.Message;

/**
 * The polygons that stand for an exact outline.
 *
 * @param error the measured worst distance between the two, either way, in pixels
 * @param notes what gave way, where the settings could not all hold
 */
public record Fitted(List<Polygon> polygons, double error, List<Message> notes) {
    public Fitted {
        polygons = List.copyOf(polygons);
        notes = List.copyOf(notes);
    }

    Fitted withNote(Message note) {
        List<Message> all = new ArrayList<>(notes);
        all.add(note);
        return new Fitted(polygons, error, all);
    }
}
