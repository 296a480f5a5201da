package glassroom.chapters.room.game;

import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.algo.room.Vision.Sight;
import glassroom.chapters.room.states.StateSample;
import glassroom.lesson.settings.Type;
import glassroom.math.Numbers;
import java.util.List;

/**
 * What the enemy knows after its latest look.
 *
 * @param rightState the state that it would now be in with the right code
 * @param history samples of the last few seconds, for the strip chart
 */
public record EnemySenses(Sight sight, State rightState, List<StateSample> history) {
    /** With a sample of this look, and of the state that it led to. */
    EnemySenses remembering(State state) {
        return new EnemySenses(sight, rightState, new StateSample(distance(sight), state).after(history));
    }

    /** The distance that the states go by. Wrong code may give one that no diagram can show, and NaN counts as far away. */
    static double distance(Sight sight) {
        return Double.isNaN(sight.distance()) ? Type.FARTHEST : Numbers.clamp(sight.distance(), 0, Type.FARTHEST);
    }
}
