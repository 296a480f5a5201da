package glassroom.chapters.room.turn;

import glassroom.algo.room.Smoothing;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Angles;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One frame of turning, for a learner to write. */
public final class TurnExercise
        implements Exercise<TurnInput, Double, TurnExercise.Methods>, Judge<TurnInput, Double, TurnExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        double toward(double from, double to, double rate, double dt);
    }

    static final TurnExercise EXERCISE = new TurnExercise();

    private static final int USUAL_HZ = TurnSettings.FRAME_RATE.initial();

    /** It closes a quarter of the gap in a usual frame. */
    private static final double PLAIN_RATE = USUAL_HZ / 4.0;

    /** Rounding can carry half a turn this far past 180°. */
    private static final double SLACK = 1e-6;

    /** The budget of the call that finds out which smoothing a learner's code has. */
    private static final long TRIAL_UNITS = 10_000;

    private TurnExercise() {}

    @Override
    public Topic<TurnInput, Double> topic() {
        return TurnTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("toward"));
    }

    /** A learner may add or drop whole turns, but the diagram needs the heading counted on from where it was. */
    @Override
    public Double answer(Methods code, TurnInput input, Tracing tracing) {
        double heading = code.toward(input.from(), input.to(), input.rate(), input.dt());
        double turned = heading - input.from();
        return !Double.isFinite(heading) || Math.abs(turned - SLACK) <= 180
                ? heading
                : input.from() + Angles.wrap(Angles.wrap(heading) - input.from());
    }

    @Override
    public Double noAnswer(TurnInput input) {
        return input.from();
    }

    @Override
    public Optional<Judge<TurnInput, Double, Methods>> judge() {
        return Optional.of(this);
    }

    @Override
    public List<TurnInput> edgeCases() {
        return List.of(
                new TurnInput(20, 140, PLAIN_RATE, USUAL_HZ),
                new TurnInput(140, 20, PLAIN_RATE, USUAL_HZ),
                // Across the seam of either way to count headings.
                new TurnInput(340, 60, PLAIN_RATE, USUAL_HZ),
                new TurnInput(60, 340, PLAIN_RATE, USUAL_HZ),
                new TurnInput(140, -140, PLAIN_RATE, USUAL_HZ),
                new TurnInput(20, 140, PLAIN_RATE, 30),
                new TurnInput(20, 140, PLAIN_RATE, 144),
                // The share of the gap would be over 1, and under 0.
                new TurnInput(20, 140, 90, USUAL_HZ),
                new TurnInput(20, 140, -PLAIN_RATE, USUAL_HZ),
                new TurnInput(20, 140, 0, USUAL_HZ),
                new TurnInput(20, 20, PLAIN_RATE, USUAL_HZ),
                new TurnInput(20, 860, PLAIN_RATE, USUAL_HZ),
                new TurnInput(860, 20, PLAIN_RATE, USUAL_HZ),
                // Exactly opposite.
                new TurnInput(0, 180, PLAIN_RATE, USUAL_HZ),
                new TurnInput(180, 0, PLAIN_RATE, USUAL_HZ));
    }

    @Override
    public TurnInput randomCase(SeededRandom random) {
        while (true) {
            TurnInput input = new TurnInput(
                    random.nextInt(-3000, 3000) / 4.0,
                    random.nextInt(-3000, 3000) / 4.0,
                    3 * random.nextInt(1, 24),
                    random.pick(TurnSettings.FRAME_RATES));
            if (hasAShortWay(input)) {
                return input;
            }
        }
    }

    @Override
    public List<TurnInput> simpler(TurnInput input) {
        double from = input.from();
        double to = input.to();
        double rate = input.rate();
        int hz = input.frameRate();
        return Stream.of(
                        input.at(USUAL_HZ),
                        new TurnInput(from, to, PLAIN_RATE, hz),
                        new TurnInput(Degrees.onDial(from), to, rate, hz),
                        new TurnInput(from, Degrees.onDial(to), rate, hz),
                        new TurnInput(tens(from), to, rate, hz),
                        new TurnInput(from, tens(to), rate, hz))
                .filter(simpler -> !simpler.equals(input) && hasAShortWay(simpler))
                .toList();
    }

    private static double tens(double degrees) {
        return 10 * Math.floor(degrees / 10);
    }

    /** Whether the two headings are clearly not opposite. */
    private static boolean hasAShortWay(TurnInput input) {
        return Math.abs(Angles.wrap(input.to() - input.from())) < 179;
    }

    /** Either smoothing is right. */
    @Override
    public Optional<Text> difference(TurnInput input, Double answer, Double right) {
        return isBy(Smoothing.LINEAR, input, answer) || isBy(Smoothing.EXACT, input, answer)
                ? Optional.empty()
                : mismatch(input, answer, right);
    }

    @Override
    public boolean isAlike(TurnInput input, Double answer, Double ofThePitfall) {
        return mismatch(input, answer, ofThePitfall).isEmpty();
    }

    /** The smoothing for a ghost to follow: that of a learner's code if it has one, and otherwise the one that is set. */
    public static Smoothing smoothingInUse(Calls calls, Smoothing set) {
        if (!calls.isReplaced(TurnTopic.TOPIC)) {
            return set;
        }
        TurnInput trial = new TurnInput(20, 140, PLAIN_RATE, USUAL_HZ, set);
        double answer = calls.apart(TRIAL_UNITS).answer(TurnTopic.TOPIC, trial);
        return Stream.of(Smoothing.values())
                .filter(each -> EXERCISE.isBy(each, trial, answer))
                .findFirst()
                .orElse(set);
    }

    private boolean isBy(Smoothing smoothing, TurnInput input, double answer) {
        return mismatch(input, answer, Calls.reference(topic(), input.by(smoothing)))
                .isEmpty();
    }

    private Optional<Text> mismatch(TurnInput input, double answer, double right) {
        return new Differences()
                .angle(topic().text("exercise.heading", input.frameRate()), onDial(answer), onDial(right))
                .first();
    }

    private static double onDial(double degrees) {
        double wrapped = Angles.wrap(degrees);
        return wrapped < 0 ? wrapped + 360 : wrapped;
    }
}
