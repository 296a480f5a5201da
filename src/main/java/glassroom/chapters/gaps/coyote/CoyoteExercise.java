package glassroom.chapters.gaps.coyote;

import glassroom.algo.gaps.JumpChance;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One tick of the two windows, for a learner to write. */
public final class CoyoteExercise
        implements Exercise<CoyoteInput, JumpChance, CoyoteExercise.Methods>,
                Judge<CoyoteInput, JumpChance, CoyoteExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        JumpChance tryJump(double sinceFloor, double sincePress, double coyoteTime, double bufferTime);
    }

    static final CoyoteExercise EXERCISE = new CoyoteExercise();

    private static final double USUAL = CoyoteSettings.COYOTE_TIME.initial();

    private CoyoteExercise() {}

    @Override
    public Topic<CoyoteInput, JumpChance> topic() {
        return CoyoteTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(JumpChance.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("tryJump"));
    }

    @Override
    public JumpChance answer(Methods code, CoyoteInput input, Tracing tracing) {
        return code.tryJump(input.sinceFloor(), input.sincePress(), input.coyoteTime(), input.bufferTime());
    }

    @Override
    public JumpChance noAnswer(CoyoteInput input) {
        return new JumpChance(false, input.sinceFloor(), input.sincePress());
    }

    @Override
    public Optional<Judge<CoyoteInput, JumpChance, Methods>> judge() {
        return Optional.of(this);
    }

    @Override
    public List<CoyoteInput> edgeCases() {
        return List.of(
                new CoyoteInput(0, 0, USUAL, USUAL),
                new CoyoteInput(0.05, 0, USUAL, USUAL),
                new CoyoteInput(0, 0.05, USUAL, USUAL),
                new CoyoteInput(0.2, 0, USUAL, USUAL),
                new CoyoteInput(0, 0.2, USUAL, USUAL),
                new CoyoteInput(0.2, 0.15, USUAL, USUAL),
                // Each clock has its own window.
                new CoyoteInput(0.15, 0, 0.2, USUAL),
                new CoyoteInput(0, 0.15, USUAL, 0.2),
                new CoyoteInput(0.15, 0, USUAL, 0.2),
                new CoyoteInput(0, 0.15, 0.2, USUAL),
                // A window's last moment, in numbers that are exact.
                new CoyoteInput(0.125, 0, 0.125, USUAL),
                new CoyoteInput(0, 0.125, USUAL, 0.125),
                new CoyoteInput(0, 0, 0, 0));
    }

    /** Windows are even hundredths and clocks odd ones, so that no clock is at a window's end. */
    @Override
    public CoyoteInput randomCase(SeededRandom random) {
        return new CoyoteInput(
                (2 * random.nextInt(12) + 1) / 100.0,
                (2 * random.nextInt(12) + 1) / 100.0,
                random.nextInt(11) / 50.0,
                random.nextInt(11) / 50.0);
    }

    @Override
    public List<CoyoteInput> simpler(CoyoteInput input) {
        double floor = input.sinceFloor();
        double press = input.sincePress();
        return Stream.of(
                        new CoyoteInput(floor, 0, input.coyoteTime(), input.bufferTime()),
                        new CoyoteInput(0, press, input.coyoteTime(), input.bufferTime()),
                        new CoyoteInput(floor, press, USUAL, input.bufferTime()),
                        new CoyoteInput(floor, press, input.coyoteTime(), USUAL))
                .filter(simpler -> !simpler.equals(input))
                .toList();
    }

    @Override
    public Optional<Text> difference(CoyoteInput input, JumpChance answer, JumpChance right) {
        Differences differences = new Differences()
                .require(answer.jumps() == right.jumps(), () -> Text.of("coyote.exercise.verdict", answer.jumps()));
        if (right.jumps()) {
            boolean floorOpen = !(answer.sinceFloor() > input.coyoteTime());
            return differences
                    .require(
                            input.isUsedUpBy(answer) == input.isUsedUpBy(right),
                            () -> Text.of("coyote.exercise.open", floorOpen))
                    .first();
        }
        return differences
                .number(Text.of("coyote.exercise.kept", "sinceFloor"), answer.sinceFloor(), right.sinceFloor())
                .number(Text.of("coyote.exercise.kept", "sincePress"), answer.sincePress(), right.sincePress())
                .first();
    }
}
