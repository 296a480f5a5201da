package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.aim.AimInput;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.pattern.PatternInput;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/** What a volley keeps of the call that fired it, which is enough to make that call again. */
public sealed interface VolleySource {
    /** Where its bullets start. */
    Vec from();

    /** The call, at the step that made one of the bullets. */
    Why why(int bullet, Calls calls);

    /** A call of the aim topic, under the pitfalls of that time. */
    record Aimed(AimInput input, Setup pitfalls) implements VolleySource {
        @Override
        public Vec from() {
            return input.from();
        }

        @Override
        public Why why(int bullet, Calls calls) {
            return AimTopic.whyOf(calls.remake(AimTopic.TOPIC, input, pitfalls), bullet);
        }
    }

    /** A call of a learner's pattern. */
    record Invented(PatternInput input) implements VolleySource {
        @Override
        public Vec from() {
            return input.emitter();
        }

        @Override
        public Why why(int bullet, Calls calls) {
            return calls.make(PatternTopic.TOPIC, input).why();
        }
    }
}
