package snug.format;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;

/** Writes colliders for one engine or tool. It touches no file: it says what each should hold. */
public abstract class Format {
    private final String name;
    private final String ending;
    private final Message title;

    protected Format(String name, String ending, Message title) {
        this.name = name;
        this.ending = ending;
        this.title = title;
    }

    /** As given to {@code --format}, and stored in projects. */
    public String name() {
        return name;
    }

    /** One line for lists of formats. */
    public Message title() {
        return title;
    }

    /** What its files' names end with, such as {@code .tscn}. */
    public String ending() {
        return ending;
    }

    /** Whether the name has the extension of this format's files. */
    public boolean isNamedBy(Path file) {
        return FileNames.hasEnding(file, ending.substring(ending.lastIndexOf('.')));
    }

    public abstract Traits traits();

    /**
     * The files to write. One that cannot be made or understood is reported with {@link Export#attempt}, or by throwing
     * {@link SnugException} when there is just one.
     */
    public abstract List<Output> write(Export export);

    /**
     * A user's file without all that Snug added to it; empty when the format cannot tell that from the rest. Its
     * {@code found} holds the colliders that go, and its {@code written} nothing.
     */
    public Optional<Output> withdraw(Path file, String text) {
        return Optional.empty();
    }

    /** What every physics engine has, and these. */
    protected static Set<Feature> physicsAnd(Feature... more) {
        Set<Feature> features = EnumSet.of(Feature.CIRCLES, more);
        features.addAll(Set.of(Feature.TAGS, Feature.SENSORS, Feature.DENSITY, Feature.FRICTION, Feature.RESTITUTION));
        features.addAll(Set.of(Feature.BODY_TYPES, Feature.GRAVITY_SCALE, Feature.FIXED_ROTATION));
        return features;
    }
}
