package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Label;
import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.Sheet;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Placement;
import glassroom.lesson.quiz.Question;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The next state, when the state will change, and what the band between the thresholds does. */
record StatesQuestions(CurrentTick now) {
    /** How far the player of a question walks in a tick. */
    private static final double PACE = 15;

    private static final int MOST_TICKS = 24;
    private static final double PITCH = 5;

    List<Question> all() {
        if (now.moment().isAt(Label.TICK)) {
            return Stream.concat(Stream.of(nextState()), hovering().stream()).toList();
        }
        return now.moment().isLast()
                ? Stream.concat(ticksToChange().stream(), placing().stream()).toList()
                : List.of();
    }

    private Question nextState() {
        State right = now.timeline().ticks().get(now.tick()).state();
        List<Choice.Option> options = Stream.of(State.values())
                .map(state -> Choice.Option.of(StatesTopic.name(state), state == right, hint(state)))
                .toList();
        Text prompt = Text.of("states.ask.next", now.state(), StatesTopic.figure(now.distance()), sees());
        Text why = StatesTopic.TOPIC.narrate(now.decidingStep());
        return new Question(Level.READ, prompt, new Choice(options), why).hiding(told -> bare(List.of(now.distance())));
    }

    private Text hint(State picked) {
        State from = now.state();
        String slip = "arrow";
        if (picked == from) {
            slip = "stays";
        } else if (from == State.PATROL && picked == State.ATTACK) {
            slip = "leap";
        } else if (!sees() && (from == State.PATROL || picked == State.PATROL)) {
            slip = from == State.PATROL ? "unseen" : "blind";
        }
        return Text.of("states.ask.next." + slip, from, picked);
    }

    /** Asked when the player first crosses a threshold: what if it went back and forth for ever? */
    private Optional<Question> hovering() {
        if (!sees() || !crosses(now.tick()) || IntStream.range(0, now.tick()).anyMatch(this::crosses)) {
            return Optional.empty();
        }
        List<Double> pair = now.moment().input().distances().subList(now.tick() - 1, now.tick() + 1);
        List<State> states = run(now.state(), 8, tick -> pair.get((tick + 1) % 2));
        State there = states.get(6);
        State back = states.get(7);
        List<Choice.Option> options = List.of(
                Choice.Option.of(ending(State.PATROL), there == back && back == State.PATROL, hoverHint(State.PATROL)),
                Choice.Option.of(ending(State.CHASE), there == back && back == State.CHASE, hoverHint(State.CHASE)),
                Choice.Option.of(Text.of("states.answer.flickers"), there != back, Text.of("states.ask.hover.steady")));
        Text first = StatesTopic.figure(pair.get(1));
        Text second = StatesTopic.figure(pair.get(0));
        Question question = new Question(
                Level.REASON,
                Text.of("states.ask.hover", now.state(), first, second),
                new Choice(options),
                Text.of("states.ask.hover.why", first, there, second, back, there == back));
        return Optional.of(supposing(question, pair))
                .filter(any -> options.stream().anyMatch(Choice.Option::isRight));
    }

    private boolean crosses(int tick) {
        List<Double> distances = now.moment().input().distances();
        return tick > 0
                && StatesSettings.SHARED.stream()
                        .map(now.setup()::get)
                        .anyMatch(edge -> (distances.get(tick - 1) <= edge) != (distances.get(tick) <= edge));
    }

    private static Text ending(State state) {
        return Text.of("states.answer.settles", state);
    }

    private static Text hoverHint(State state) {
        return Text.of("states.ask.hover.leaves", state);
    }

    /** A patrol is approached until it starts to chase, and any other state is fled until it gives up. */
    private Optional<Question> ticksToChange() {
        boolean nears = now.state() == State.PATROL;
        State goal = nears ? State.CHASE : State.PATROL;
        double start = Numbers.rint(now.distance());
        double pace = nears ? -PACE : PACE;
        int ticks = 1
                + run(now.state(), MOST_TICKS, tick -> Math.max(0, start + pace * (tick + 1)))
                        .indexOf(goal);
        if (ticks < 2) {
            return Optional.empty();
        }
        double wrongEdge = nears ? now.ranges().leashRange() : now.ranges().chaseRange();
        double edge = nears ? now.ranges().chaseRange() : now.limits().giveUp();
        double toWrongEdge = (wrongEdge - start) / pace;
        NumberEntry entry = NumberEntry.whole(ticks, Text.of("states.ask.ticks.hint"))
                .slip(nears ? Math.ceil(toWrongEdge) : Math.floor(toWrongEdge) + 1, Text.of("states.ask.ticks.edge"))
                .slip(ticks - 1, Text.of("states.ask.ticks.early"))
                .slip(ticks + 1, Text.of("states.ask.ticks.late"));
        Text prompt = Text.of("states.ask.ticks", now.state(), start, nears, PACE, goal);
        double end = start + pace * ticks;
        Text why = Text.of("states.ask.ticks.why", start, nears, PACE, ticks, end, edge, end - pace);
        return Optional.of(supposing(new Question(Level.WORK_OUT, prompt, entry, why), List.of(start)));
    }

    /** Where the past decides the next state, or for an attacking enemy, where it does not. */
    private Optional<Question> placing() {
        Ranges ranges = now.ranges();
        return now.state() == State.ATTACK
                ? placing("states.ask.same", ranges.attackRange(), ranges.chaseRange(), this::sameHint)
                : placing("states.ask.band", ranges.chaseRange(), ranges.leashRange(), this::bandHint);
    }

    /** The taught code itself judges the answer, which should lie between two thresholds. */
    private Optional<Question> placing(String key, double from, double to, Function<Vec, Optional<Text>> hints) {
        Vec right = new Vec((from + to) / 2, -2 * PITCH).snapped(PITCH);
        Vec start = new Vec(now.ranges().attackRange() / 2, 0);
        if (hints.apply(right).isPresent() || hints.apply(start).isEmpty()) {
            return Optional.empty();
        }
        Question question = new Question(
                Level.REASON,
                Text.of(key, now.state() == State.PATROL),
                new Placement(start, PITCH, right, hints, new DistanceRuler(now)::marker),
                Text.of(key + ".why", from, to));
        return Optional.of(supposing(question, List.of()).shadingRightPlaces());
    }

    private Optional<Text> bandHint(Vec place) {
        if (after(State.PATROL, place) != State.PATROL) {
            return Optional.of(Text.of("states.ask.band.near"));
        }
        return after(State.CHASE, place) == State.CHASE
                ? Optional.empty()
                : Optional.of(Text.of("states.ask.band.far"));
    }

    private Optional<Text> sameHint(Vec place) {
        return Stream.of(State.values())
                .filter(state -> after(state, place) != State.CHASE)
                .findFirst()
                .map(state -> Text.of("states.ask.same.hint", state, after(state, place)));
    }

    private State after(State state, Vec place) {
        return run(state, 1, tick -> place.x()).get(0);
    }

    /** The state after each tick, with the player in sight. */
    private List<State> run(State first, int ticks, IntFunction<Double> distance) {
        List<Double> distances = IntStream.range(0, ticks).mapToObj(distance).toList();
        StatesInput input = new StatesInput(first, distances, true, now.ranges());
        List<State> output = now.moment().calls().answer(StatesTopic.TOPIC, input);
        return IntStream.range(0, ticks)
                .mapToObj(tick -> input.stateAfter(tick, output))
                .toList();
    }

    /** It is about other ticks than the run's, so the run's verdicts stay away after the answer too. */
    private Question supposing(Question question, List<Double> players) {
        return question.hiding(told -> bare(players)).revealing(told -> bare(players));
    }

    /** The rules and a bare ruler, with no chart. */
    private Picture bare(List<Double> players) {
        return Picture.of(
                new DistanceRuler(now).bare(players).framed(new Box(0, 0.55, 1, 0.45)),
                Sheet.panel(new Box(0, 0, 1, 0.55), sheet -> new StatesDiagram(now, sheet, false).draw()));
    }

    private boolean sees() {
        return now.moment().input().sees();
    }
}
