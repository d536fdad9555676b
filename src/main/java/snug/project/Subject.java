package snug.project;

import java.util.List;

/** What a layer's shapes are made from. */
public sealed interface Subject {
    Subject PICTURE = new Picture();
    Subject SOLID_SHAPES = new SolidShapes();

    /** The pixels of the sprite that the shapes are on. */
    record Picture() implements Subject {}

    /** The pixels that are solid in any of the frames, or in all of them, lined up at their pivots. */
    record Frames(List<Id> frames, Sharing sharing) implements Subject {
        public Frames {
            frames = List.copyOf(frames);
        }

        public boolean union() {
            return sharing != Sharing.INTERSECTION;
        }
    }

    /** The solid layer's shapes, as they are. The layer's own wait until it has another subject. */
    record SolidShapes() implements Subject {}
}
