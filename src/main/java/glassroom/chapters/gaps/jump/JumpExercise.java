package glassroom.chapters.gaps.jump;

import glassroom.algo.gaps.Fall;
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

/** One frame of gravity, for a learner to write. */
public final class JumpExercise
        implements Exercise<JumpInput, Frames, JumpExercise.Methods>, Judge<JumpInput, Frames, JumpExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        Fall step(double y, double v, double g, double dt);
    }

    static final JumpExercise EXERCISE = new JumpExercise();

    private static final JumpInput PLAIN = JumpInput.ofJump(-200, 500, 10);

    /** Rounding builds up from frame to frame, so only the first few are compared. */
    private static final int FRAMES_JUDGED = 4;

    private JumpExercise() {}

    @Override
    public Topic<JumpInput, Frames> topic() {
        return JumpTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Fall.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("step"));
    }

    @Override
    public Frames answer(Methods code, JumpInput input, Tracing tracing) {
        return input.fly(now -> code.step(now.y(), now.v(), input.gravity(), input.dt()));
    }

    @Override
    public Frames noAnswer(JumpInput input) {
        return new Frames(List.of(input.start()));
    }

    @Override
    public Optional<Judge<JumpInput, Frames, Methods>> judge() {
        return Optional.of(this);
    }

    @Override
    public List<JumpInput> edgeCases() {
        return List.of(
                PLAIN,
                JumpInput.ofJump(-320, 900, 30),
                JumpInput.ofJump(-320, 900, 60),
                JumpInput.ofJump(-320, 900, 144),
                // It turns back in the middle of a frame.
                JumpInput.ofJump(-130, 1000, 10),
                // The game moves bodies that stand, fall or have no weight by the same code.
                JumpInput.ofJump(0, 500, 10),
                JumpInput.ofJump(2000, 500, 10),
                JumpInput.ofJump(-200, 0, 10));
    }

    @Override
    public JumpInput randomCase(SeededRandom random) {
        return JumpInput.ofJump(
                -random.nextInt(50, 800), random.nextInt(500, 3000), random.pick(List.of(5, 10, 20, 30, 60, 144)));
    }

    @Override
    public List<JumpInput> simpler(JumpInput input) {
        return Stream.of(
                        JumpInput.ofJump(input.jumpSpeed(), input.gravity(), PLAIN.frameRate()),
                        JumpInput.ofJump(PLAIN.jumpSpeed(), input.gravity(), input.frameRate()),
                        JumpInput.ofJump(input.jumpSpeed(), PLAIN.gravity(), input.frameRate()))
                .filter(simpler -> !simpler.equals(input))
                .toList();
    }

    @Override
    public Optional<Text> difference(JumpInput input, Frames answer, Frames right) {
        Differences differences = new Differences();
        for (int i = 0; i < Math.min(FRAMES_JUDGED, Math.min(answer.count(), right.count())); i++) {
            Fall given = answer.falls().get(i);
            Fall wanted = right.falls().get(i);
            differences
                    .number(Text.of("jump.exercise.after", "y", i + 1), given.y(), wanted.y())
                    .number(Text.of("jump.exercise.after", "v", i + 1), given.v(), wanted.v());
        }
        return differences.first();
    }
}
