package glassroom.chapters.bullets.game;

import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;

/** A side of the field. */
enum FieldWall {
    LEFT(1, 0),
    RIGHT(-1, 0),
    TOP(0, 1),
    BOTTOM(0, -1);

    static final List<FieldWall> ALL = List.of(values());

    /** Not 1, so that code which takes a normal for a unit vector goes wrong in the game too. */
    private static final double NORMAL_LENGTH = 2;

    private final int inwardX;
    private final int inwardY;

    FieldWall(int inwardX, int inwardY) {
        this.inwardX = inwardX;
        this.inwardY = inwardY;
    }

    Vec normal() {
        return new Vec(inwardX, inwardY).times(NORMAL_LENGTH);
    }

    /** Whether a point lies beyond this side of a box. */
    boolean isCrossed(Box box, Vec point) {
        return switch (this) {
            case LEFT -> point.x() < box.x();
            case RIGHT -> point.x() > box.right();
            case TOP -> point.y() < box.y();
            case BOTTOM -> point.y() > box.bottom();
        };
    }
}
