package glassroom.lesson.code;

import glassroom.lesson.Calls;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Listing;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A learner's code run on one setup. To see the variables at a step, it runs the code again as far as that. */
public final class ProgramRun<I, O> implements Run {
    private final Program<I, O> program;
    private final Setup setup;
    private final I input;
    private final StepLog log = new StepLog();
    private final Outcome<O> outcome;
    private final Supplier<Picture> ofTheAnswer;
    private final Text summary;

    public ProgramRun(Program<I, O> program, Setup setup, Implementations implementations) {
        this.program = program;
        this.setup = setup;
        Topic<I, O> topic = program.topic();
        input = topic.input(setup);
        outcome = program.answer(input, new Budget(), log);
        Fault fault = outcome.fault();
        // After a fault, a diagram that tries other inputs too would most likely meet it again at each.
        Run stepless = topic.run(
                setup,
                fault == null
                        ? implementations
                        : implementations.with(
                                topic, (any, probe) -> topic.exercise().noAnswer(any)));
        DoubleFunction<Picture> ending = stepless.picture(-1);
        ofTheAnswer = () -> ending.apply(1);
        summary = fault == null ? hiddenFlaw(topic.exercise()).orElse(stepless.summary()) : fault.text();
    }

    /** What Check would find wrong here although the answer is right, such as a poor estimate. */
    private <M> Optional<Text> hiddenFlaw(Exercise<I, O, M> exercise) {
        return exercise.judge()
                .flatMap(judge -> program.ask(exercise.methods(), code -> judge.examine(code, input), new Budget())
                        .value()
                        .flatMap(flaw -> flaw)
                        .filter(flaw -> judge.difference(
                                        input, outcome.value(), Calls.reference(program.topic(), input))
                                .isEmpty()));
    }

    @Override
    public Optional<Fault> fault() {
        return Optional.ofNullable(outcome.fault());
    }

    @Override
    public int size() {
        return Math.max(1, log.size());
    }

    @Override
    public Step step(int index) {
        if (index == size() - 1) {
            return log.last().orElseGet(() -> new Step(Program.label(1), Values.NONE, summary));
        }
        List<Step> found = new ArrayList<>();
        int[] count = {0};
        program.answer(input, new Budget(), (line, mayBeLast, step) -> {
            if (count[0]++ == index) {
                found.add(step.get());
                throw new Guard.Enough();
            }
        });
        return found.get(0);
    }

    @Override
    public DoubleFunction<Picture> picture(int index) {
        Picture picture = program.topic().exercise().picture(setup, outcome.value(), log.touchedBy(index), ofTheAnswer);
        return progress -> picture;
    }

    @Override
    public Text summary() {
        return summary;
    }

    @Override
    public BitSet stepsAt(Listing.Stop stop) {
        return log.stepsAt(stop.line());
    }

    @Override
    public OptionalInt seek(Gesture gesture, int from) {
        return program.topic().exercise().seek(input, gesture, from, log);
    }

    /** Our labels mean nothing here, and the line that returned or failed is the one to see. */
    @Override
    public int lastStep(Predicate<Step> wanted) {
        return size() - 1;
    }
}
