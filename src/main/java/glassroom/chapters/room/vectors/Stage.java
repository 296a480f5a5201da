package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Sketch;
import java.util.List;

/**
 * How far a drawing has been built up.
 *
 * @param progress how far the current step has come in, from 0 to 1
 */
record Stage(Moment<VectorsInput, VectorsOutput> moment, double progress) {
    /** Whether what one of these steps finds is drawn yet. With no steps, all of the output is. */
    boolean shows(Label... labels) {
        return moment.steps().isEmpty() || moment.reached(labels);
    }

    /** How far a step's change has got: 0 before it, and 1 after. */
    double share(Label... labels) {
        if (moment.isAt(labels)) {
            return progress;
        }
        return shows(labels) ? 1 : 0;
    }

    /** Highlights a line at a step. The finished figure has no highlight. */
    void glow(Sketch sketch, Label label, Vec from, Vec to) {
        if (moment.isAt(label) && !moment.isLast()) {
            Marks.glow(sketch, List.of(from, to));
        }
    }
}
