package snug.image;

import java.nio.file.Path;

/** Where a picture lies in its image file. */
public sealed interface Place {
    Place WHOLE = new Whole();

    /** It is the whole image. */
    record Whole() implements Place {}

    /** It is some of the image. */
    sealed interface Part extends Place {
        Frame frame();
    }

    /** A separate drawing, or a rectangle that another tool's file names. */
    record Cut(@Override Frame frame) implements Part {}

    /** A cell of a grid. */
    record Cell(Sheet sheet, @Override Frame frame) implements Part {}

    /** A frame that an atlas lists, under its name exactly as that has it. */
    record Packed(Path atlas, String name, @Override Frame frame) implements Part {}
}
