package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import snug.geometry.Polygon;
import snug.io.Message;

/** The polygons that stand for an exact outline. Not for several threads. */
public final class Fitted {
    private final List<Polygon> polygons;
    private final DoubleSupplier measurement;
    private final List<Message> notes;
    private double error = Double.NaN;

    Fitted(List<Polygon> polygons, DoubleSupplier measurement, List<Message> notes) {
        this.polygons = List.copyOf(polygons);
        this.measurement = measurement;
        this.notes = List.copyOf(notes);
    }

    public List<Polygon> polygons() {
        return polygons;
    }

    /** The worst distance between the two, either way, in pixels. It is measured when first asked for: a batch never asks. */
    public double error() {
        if (Double.isNaN(error)) {
            error = measurement.getAsDouble();
        }
        return error;
    }

    /** What gave way, where the settings could not all hold. */
    public List<Message> notes() {
        return notes;
    }

    Fitted withNote(Message note) {
        List<Message> all = new ArrayList<>(notes);
        all.add(note);
        return new Fitted(polygons, this::error, all);
    }
}
