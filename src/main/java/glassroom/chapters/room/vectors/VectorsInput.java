package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/**
 * Two vectors, and the speed at which to move along the first.
 *
 * @param idea the part whose steps are reported. The output holds every part's answer
 */
public record VectorsInput(Vec a, Vec b, double speed, VectorIdea idea) {
    public VectorsInput(Vec a, Vec b, double speed) {
        this(a, b, speed, VectorIdea.ALL);
    }

    static VectorsInput of(Setup setup) {
        return new VectorsInput(
                setup.get(VectorsSettings.A),
                setup.get(VectorsSettings.B),
                setup.get(VectorsSettings.SPEED),
                setup.get(VectorsSettings.SHOW));
    }

    /** A game's call picks no idea, so that the one that the user has picked stays on show. */
    Setup toSetup() {
        Setup setup = Setup.DEFAULTS
                .with(VectorsSettings.A, a)
                .with(VectorsSettings.B, b)
                .with(VectorsSettings.SPEED, speed);
        return idea == VectorIdea.ALL ? setup : setup.with(VectorsSettings.SHOW, idea);
    }
}
