package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bullet that the code is working on, as far as it has got.
 *
 * @param unit (cos, sin), once it is known
 */
record ShotInProgress(
        int index,
        double turn,
        double heading,
        @Nullable Vec unit,
        @Nullable Vec velocity) {
    static Optional<ShotInProgress> at(Moment<AimInput, ?> moment) {
        int start = moment.index();
        while (start >= 0 && !moment.steps().get(start).is(Label.TURN)) {
            start--;
        }
        if (start < 0) {
            return Optional.empty();
        }
        Values known = Values.NONE;
        for (Step step : moment.past().subList(start, moment.index() + 1)) {
            known = known.and(step.values());
        }
        return Optional.of(new ShotInProgress(
                known.get("i", Integer.class),
                known.number("turn"),
                known.number("heading"),
                known.has("cos") ? new Vec(known.number("cos"), known.number("sin")) : null,
                known.has("velocity") ? known.get("velocity", Vec.class) : null));
    }
}
