package glassroom.chapters.gaps.gap;

import glassroom.chapters.gaps.physics.Body;

/** Where the direction to look in comes from. */
public enum DirectionSource {
    VELOCITY,
    FACING,
    LEFT,
    RIGHT;

    /** Either -1, 1, or 0 for no direction. */
    int of(Body body) {
        return switch (this) {
            case VELOCITY -> body.direction();
            case FACING -> body.facing();
            case LEFT -> -1;
            case RIGHT -> 1;
        };
    }
}
