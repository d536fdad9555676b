package snug.format;

import java.util.List;
import snug.io.Message;

/** Writes colliders for one engine or tool. It touches no file: it says what each should hold. */
public interface Format {
    /** As given to {@code --format}, and stored in projects. */
    String name();

    /** One line for lists of formats. */
    Message title();

    /** What its files' names end with, such as {@code .tscn}. */
    String ending();

    Traits traits();

    /**
     * The files to write. One that cannot be made or understood is reported with {@link Export#attempt}, or by throwing
     * {@link SnugException} when there is just one.
     */
    List<Output> write(Export export);
}
