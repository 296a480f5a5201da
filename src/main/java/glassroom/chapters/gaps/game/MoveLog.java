package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.BodyMotion;
import glassroom.chapters.gaps.slide.SlideInput;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.Optional;

/**
 * What an actor keeps of its moves.
 *
 * @param latest the input of its latest call of the slide
 * @param quietUntil the tick before which its bumps and turns are not reported, since in a tight spot they never end
 * @param passage the last time that it went through a tile
 */
public record MoveLog(SlideInput latest, int quietUntil, Optional<Passage> passage) {
    /** A move through a tile, and the box where it should have ended. */
    public record Passage(int tick, Box right) {}

    static MoveLog still(Body body, TileLevel level) {
        return new MoveLog(BodyMotion.input(body, Vec.ZERO, level), 0, Optional.empty());
    }

    MoveLog with(SlideInput input) {
        return new MoveLog(input, quietUntil, passage);
    }
}
