package snug.project;

import snug.io.Words;

/** What a layer is for. */
public enum Role {
    /** It blocks, and has mass. */
    SOLID,
    /** Where the sprite can be hit. */
    HURT,
    /** Where it hits others. */
    HIT,
    /** It notices what overlaps it. */
    SENSOR,
    /** It casts shadows. */
    OCCLUDER,
    /** The art is drawn on it. */
    MESH;

    /** Layers 13 and 14: within Box2D's 16 bits, and past those that games hand out first. */
    private static final int HURT_BIT = 1 << 12;

    private static final int HIT_BIT = 1 << 13;

    /** Whether its shapes collide or detect, and so go to a physics engine. */
    public boolean collides() {
        return this != OCCLUDER && this != MESH;
    }

    /** Whether its shapes come and go with the frames of an animation. */
    public boolean isTimed() {
        return this == HURT || this == HIT;
    }

    /** The id of a sprite's first layer with this role. */
    public Id layer() {
        return new Id(Words.of(this));
    }

    /** What its shapes start with. */
    public Physics physics() {
        Physics physics = Physics.DEFAULT.withSensor(collides() && this != SOLID);
        return this == HURT
                ? physics.withCategory(HURT_BIT).withMask(HIT_BIT)
                : this == HIT ? physics.withCategory(HIT_BIT).withMask(HURT_BIT) : physics;
    }
}
