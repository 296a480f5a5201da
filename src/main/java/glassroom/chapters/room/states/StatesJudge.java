package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.settings.Setup;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges a state machine on walks of the player. They start on patrol where they can, to show how a state came about. */
final class StatesJudge implements Judge<StatesInput, List<State>, StatesExercise.Methods> {
    private static final Ranges USUAL = StatesSettings.ranges(Setup.DEFAULTS);
    private static final int LONGEST_WALK = 8;

    /** Every state, seeing and not, meets a distance in each stretch between the thresholds and then on each of them. */
    @Override
    public List<StatesInput> edgeCases() {
        List<StatesInput> cases = new ArrayList<>();
        double chased = typical(USUAL).get(1);
        double attacked = typical(USUAL).get(0);
        // The first mistake that the check meets should be a plain one.
        cases.add(new StatesInput(State.PATROL, chased, true, USUAL));
        for (double distance : typical(USUAL)) {
            cases.add(new StatesInput(State.PATROL, distance, true, USUAL));
            cases.add(new StatesInput(State.PATROL, List.of(chased, distance), true, USUAL));
            cases.add(new StatesInput(State.PATROL, List.of(chased, attacked, distance), true, USUAL));
            for (State state : State.values()) {
                cases.add(new StatesInput(state, distance, false, USUAL));
            }
        }
        return cases;
    }

    @Override
    public StatesInput randomCase(SeededRandom random) {
        double attack = 10.0 * random.nextInt(2, 9);
        double chase = attack + 10.0 * random.nextInt(2, 12);
        Ranges ranges = new Ranges(attack, chase, chase + 10.0 * random.nextInt(2, 9));
        List<Double> distances = Stream.generate(
                        () -> random.pick(typical(ranges)) + random.pick(List.of(0.0, 0.0, -0.5, 0.5, -5.0, 5.0)))
                .limit(random.nextInt(1, LONGEST_WALK + 1))
                .toList();
        return new StatesInput(random.pick(List.of(State.values())), distances, random.nextInt(4) > 0, ranges);
    }

    @Override
    public List<StatesInput> simpler(StatesInput input) {
        List<Double> distances = input.distances();
        List<StatesInput> plainer = new ArrayList<>(List.of(
                new StatesInput(input.state(), alike(input, USUAL), input.sees(), USUAL),
                new StatesInput(input.state(), alike(input, input.ranges()), input.sees(), input.ranges()),
                new StatesInput(input.state(), distances, true, input.ranges()),
                new StatesInput(State.PATROL, distances, input.sees(), input.ranges())));
        plainer.removeIf(input::equals);
        return new Simpler<StatesInput>()
                .list(distances, fewer -> new StatesInput(input.state(), fewer, input.sees(), input.ranges()))
                .also(plainer)
                .where(simpler -> !simpler.distances().isEmpty());
    }

    /** The middle of each stretch, nearest first, and then the thresholds. */
    private static List<Double> typical(Ranges ranges) {
        double attack = ranges.attackRange();
        double chase = ranges.chaseRange();
        double leash = ranges.leashRange();
        return List.of(attack / 2, (attack + chase) / 2, (chase + leash) / 2, leash + 30, attack, chase, leash);
    }

    /** Typical distances that stand to some ranges as the input's stand to its own. */
    private static List<Double> alike(StatesInput input, Ranges ranges) {
        return input.distances().stream()
                .map(distance -> typical(ranges).stream()
                        .filter(typical -> sides(typical, ranges).equals(sides(distance, input.ranges())))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static List<Double> sides(double distance, Ranges ranges) {
        return Stream.of(ranges.attackRange(), ranges.chaseRange(), ranges.leashRange())
                .map(threshold -> Math.signum(distance - threshold))
                .toList();
    }

    @Override
    public Optional<Text> difference(StatesInput input, List<State> answer, List<State> right) {
        return IntStream.range(0, right.size())
                .filter(tick -> answer.get(tick) != right.get(tick))
                .mapToObj(tick -> Text.of(
                        "states.exercise.differs",
                        StateTimeline.of(input, right).before(tick),
                        StatesTopic.figure(input.distances().get(tick)),
                        input.sees(),
                        answer.get(tick),
                        right.get(tick)))
                .findFirst();
    }
}
