package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;

/**
 * How a layer's shapes are made from its art. It is remembered, so they are made again when the art or a setting changes.
 *
 * @param maxPieces the budget, for the kinds that may give several pieces
 * @param settings they say which pixels are solid, whatever the kind
 */
@RecordBuilder
public record Recipe(ShapeKind kind, int maxPieces, TraceSettings settings) implements RecipeBuilder.With {
    public static final Recipe DEFAULT = new Recipe(ShapeKind.OUTLINE, 4, TraceSettings.DEFAULT);
}
