package glassroom.chapters.room.vectors;

import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;

/** One of the four slanted ways on the screen, where y grows downward. */
record Quadrant(boolean right, boolean down) {
    static final List<Quadrant> ALL = List.of(
            new Quadrant(false, false), new Quadrant(true, false), new Quadrant(false, true), new Quadrant(true, true));

    static Quadrant of(Vec vector) {
        return new Quadrant(vector.x() > 0, vector.y() > 0);
    }

    /** The vector's mirror image that points this way. */
    Vec mirrored(Vec vector) {
        return new Vec(Math.copySign(vector.x(), right ? 1 : -1), Math.copySign(vector.y(), down ? 1 : -1));
    }

    Text name() {
        return Text.of("vectors.answer.way", right, down);
    }
}
