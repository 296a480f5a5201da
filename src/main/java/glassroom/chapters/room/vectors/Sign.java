package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Step;

/** The sign of a dot or cross product. */
enum Sign {
    NEGATIVE,
    ZERO,
    POSITIVE;

    /** Decimals such as 0.1 leave a product that should be zero a hair off it. */
    private static final double SLACK = 1e-9;

    static Sign of(double product) {
        if (Math.abs(product) < SLACK) {
            return ZERO;
        }
        return product < 0 ? NEGATIVE : POSITIVE;
    }

    /** What it says about the two vectors, after the step of the dot or of the cross product. */
    Text meaning(Label product) {
        return Text.of("vectors.sign." + Step.id(product) + "." + Names.of(this));
    }
}
