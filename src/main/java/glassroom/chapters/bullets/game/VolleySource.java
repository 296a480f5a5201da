package glassroom.chapters.bullets.game;

import glassroom.algo.bullets.Intercept;
import glassroom.chapters.bullets.aim.AimInput;
import glassroom.chapters.bullets.aim.AimSettings;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.aim.Shots;
import glassroom.chapters.bullets.angle.AngleInput;
import glassroom.chapters.bullets.lead.LeadInput;
import glassroom.chapters.bullets.pattern.PatternInput;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.chapters.bullets.pattern.Salvo;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Shape.Discs.Kind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a volley keeps of the call that fired it, which is enough to make that call again. */
public sealed interface VolleySource {
    /** Where its bullets start. */
    Vec from();

    /** The call, at the step that made one of the bullets. */
    Why why(int bullet, Calls calls);

    /** The call that chose the point to aim at, if the emitter led the ship. */
    default Optional<Call<LeadInput, Intercept>> lead() {
        return Optional.empty();
    }

    /** The pitfalls that its bullets were aimed and launched under. */
    Setup pitfalls();

    /** What the angle topic was asked for each of its bullets of one kind. */
    List<AngleInput> launches(Kind kind, Calls calls);

    /** A call of the aim topic, under the pitfalls of that time. */
    record Aimed(AimInput input, Setup pitfalls, @Nullable Call<LeadInput, Intercept> ledBy) implements VolleySource {
        @Override
        public Optional<Call<LeadInput, Intercept>> lead() {
            return Optional.ofNullable(ledBy);
        }

        @Override
        public Vec from() {
            return input.from();
        }

        @Override
        public Why why(int bullet, Calls calls) {
            return AimTopic.whyOf(calls.remake(AimTopic.TOPIC, input, pitfalls), bullet);
        }

        @Override
        public List<AngleInput> launches(Kind kind, Calls calls) {
            return Shots.thinned(calls.remake(AimTopic.TOPIC, input, pitfalls).output(), AimSettings.MOST_BULLETS)
                    .stream()
                    .map(shot -> Launches.of(shot, input.speed()))
                    .toList();
        }
    }

    /** A call of a learner's pattern. */
    record Invented(PatternInput input, Setup pitfalls) implements VolleySource {
        @Override
        public Vec from() {
            return input.emitter();
        }

        @Override
        public Why why(int bullet, Calls calls) {
            return calls.make(PatternTopic.TOPIC, input).why();
        }

        @Override
        public List<AngleInput> launches(Kind kind, Calls calls) {
            return calls.answer(PatternTopic.TOPIC, input).shots().stream()
                    .filter(shot -> Salvo.kind(shot).equals(kind))
                    .map(Launches::of)
                    .toList();
        }
    }
}
