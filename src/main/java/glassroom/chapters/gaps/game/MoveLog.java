package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.BoxSlide.Label;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.BodyMotion;
import glassroom.chapters.gaps.slide.SlideInput;
import glassroom.chapters.gaps.slide.SlideSettings;
import glassroom.chapters.gaps.slide.SlideTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Why;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.Optional;

/**
 * What an actor keeps of its moves.
 *
 * @param latest the input of its latest call of the slide in a tick with a frame of gravity
 * @param quietUntil the tick before which its bumps and turns are not reported, since in a tight spot they never end
 * @param passage the last time that it went through a tile
 */
public record MoveLog(SlideInput latest, int quietUntil, Optional<Passage> passage) {
    /** A move through a tile, and the box where it should have ended. */
    public record Passage(int tick, SlideInput input, Box right) {
        /** The search that missed the tile. */
        Why why(ActorKind kind, Calls calls) {
            return SlideSettings.forDiagram(calls.make(SlideTopic.TOPIC, input), kind)
                    .why(step -> step.is(Label.SWEEP));
        }
    }

    static MoveLog still(Body body, TileLevel level) {
        return new MoveLog(BodyMotion.input(body, Vec.ZERO, level), 0, Optional.empty());
    }

    MoveLog with(SlideInput input) {
        return new MoveLog(input, quietUntil, passage);
    }
}
