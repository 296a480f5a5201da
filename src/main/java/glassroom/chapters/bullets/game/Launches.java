package glassroom.chapters.bullets.game;

import glassroom.algo.bullets.AimedShot;
import glassroom.algo.bullets.Barrage;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.angle.AngleInput;
import glassroom.chapters.bullets.angle.AngleTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Angles;
import glassroom.math.Vec;
import java.util.List;

/** Gives bullets their velocities, by the angle topic. */
record Launches(Calls calls) {
    /** What to launch for a shot of the aim topic: its heading, unless the aim's code gave it another velocity. */
    static AngleInput of(AimedShot shot, double speed) {
        return Differences.near(shot.velocity(), Vec.polar(shot.heading(), speed))
                ? new AngleInput(Angles.wrap(shot.heading()), speed)
                : new AngleInput(shot.velocity().heading(), shot.velocity().length());
    }

    /** What to launch for a shot of a learner's pattern. */
    static AngleInput of(Barrage.Shot shot) {
        return new AngleInput(Angles.wrap(shot.heading()), shot.speed());
    }

    /** Other code may aim a bullet with any number, which no setting could hold. */
    static boolean isUsable(AngleInput input) {
        return Double.isFinite(input.degrees()) && Math.abs(input.speed()) <= Type.FARTHEST;
    }

    /** The shots of a fan as they fly. */
    List<AimedShot> fan(List<AimedShot> shots, double speed) {
        // Going through an angle again would change the last bits of a velocity that the aim's code has bent.
        if (calls.isReference(AngleTopic.TOPIC) && !calls.isReference(AimTopic.TOPIC)) {
            return shots;
        }
        return shots.stream()
                .map(shot -> new AimedShot(shot.heading(), velocity(of(shot, speed))))
                .toList();
    }

    Vec velocity(AngleInput input) {
        return isUsable(input) ? calls.answer(AngleTopic.TOPIC, input).velocity() : new Vec(Double.NaN, Double.NaN);
    }

    /** Has the diagram follow a bullet, and returns the pitfalls that it is launched under. */
    Setup show(AngleInput input) {
        return isUsable(input) ? calls.show(calls.make(AngleTopic.TOPIC, input)).context() : Setup.DEFAULTS;
    }
}
