package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Judges whether a meeting is found, the point to aim at, and the time if there is one. */
final class LeadJudge implements Judge<LeadInput, Intercept, LeadExercise.Methods> {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;
    private static final Vec RIGHT = new Vec(100, 0);

    @Override
    public List<LeadInput> edgeCases() {
        return List.of(
                race(RIGHT, 0, 6, 10),
                race(RIGHT, 0, 0, 10),
                race(RIGHT, 5, 0, 10),
                // Equal speeds: closing, crossing and fleeing.
                race(RIGHT, -3, 4, 5),
                race(RIGHT, 0, 5, 5),
                race(RIGHT, 3, 4, 5),
                // A faster ship: met twice, only just, passing wide, and met only in the past.
                race(RIGHT, -6, 4, 5),
                race(RIGHT, -4, 3, 3),
                race(RIGHT, -2, 6, 5),
                race(RIGHT, 6, 1, 5),
                // Met within a tick, and at once.
                race(new Vec(4, 0), 0, 6, 10),
                race(new Vec(1, 0), 0, 0.375, 0.625),
                race(new Vec(0.125, 0), -3, 4, 5),
                race(Vec.ZERO, 0, 6, 10),
                race(Vec.ZERO, 3, 4, 5));
    }

    private static LeadInput race(Vec to, double across, double down, double speed) {
        return new LeadInput(Vec.ZERO, to, new Vec(across, down), speed);
    }

    @Override
    public LeadInput randomCase(SeededRandom random) {
        while (true) {
            LeadInput input = new LeadInput(
                    point(random, 100), point(random, 100), point(random, 6), random.nextInt(2, 25) / 2.0);
            if (isClear(input)) {
                return input;
            }
        }
    }

    private static Vec point(SeededRandom random, int most) {
        return new Vec(random.nextInt(-most, most + 1), random.nextInt(-most, most + 1));
    }

    /** Whether a slightly other speed gives much the same answer, so that no rounding decides it. */
    private static boolean isClear(LeadInput input) {
        Intercept slower = atSpeed(input, 0.99);
        Intercept faster = atSpeed(input, 1.01);
        return slower.found() == faster.found()
                && slower.time() <= 1.1 * faster.time()
                && !input.offset().isZero();
    }

    private static Intercept atSpeed(LeadInput input, double share) {
        return Calls.reference(
                LeadTopic.TOPIC, new LeadInput(input.from(), input.to(), input.velocity(), share * input.speed()));
    }

    @Override
    public List<LeadInput> simpler(LeadInput in) {
        return new Simpler<LeadInput>()
                .vector(in.from(), from -> new LeadInput(from, from.plus(in.offset()), in.velocity(), in.speed()))
                .vector(in.to(), to -> new LeadInput(in.from(), to, in.velocity(), in.speed()))
                .vector(in.velocity(), in::moving)
                .number(in.speed(), speed -> new LeadInput(in.from(), in.to(), in.velocity(), speed))
                .where(other -> other.speed() > 0 && isClear(other));
    }

    @Override
    public Optional<Text> difference(LeadInput input, Intercept answer, Intercept right) {
        Differences differences = new Differences()
                .require(answer.found() == right.found(), () -> LEAD.text("exercise.found", answer.found()));
        if (right.found()) {
            differences.number(LEAD.text("exercise.time"), answer.time(), right.time());
        }
        return differences
                .vector(LEAD.text("exercise.point"), answer.point(), right.point())
                .first();
    }
}
