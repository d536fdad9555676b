package snug.format.atlas;

import snug.format.SpriteReader;

/** Reads one kind of atlas descriptor. */
interface AtlasReader extends SpriteReader {
    @Override
    default boolean readsAtlases() {
        return true;
    }
}
