package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import snug.trace.TraceSettings;

/** How a layer's shapes are made from its art. It is remembered, so they are made again when the art or a setting changes. */
@RecordBuilder
public record Recipe(Kind kind, TraceSettings settings) implements RecipeBuilder.With {
    /** What is made. */
    public enum Kind {
        /** Nothing: the shapes were drawn or imported. The settings still say which pixels are solid. */
        NONE,
        OUTLINE,
        HULL,
        BOX,
        CIRCLE,
        CAPSULE;

        /** Whether it is one plain shape around all the art. */
        public boolean isSimple() {
            return this != NONE && this != OUTLINE;
        }
    }
}
