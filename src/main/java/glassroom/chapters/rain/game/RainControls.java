package glassroom.chapters.rain.game;

import glassroom.chapters.rain.board.PipeTurn;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import java.util.function.Consumer;

/** What the keys, the clicks and the buttons do. */
public record RainControls(Setup setup, Calls calls, Consumer<Event> events) {
    public static final String START = "start";
    public static final String RAIN = "rain";
    public static final String HINT = "hint";
    public static final String NEXT = "next";
    public static final String MENU = "menu";
    /** Followed by a stage's number. */
    public static final String STAGE = "stage-";

    RainState press(RainState state, Keys keys) {
        RainRound round = state.round();
        if (keys.presses(Key.R)) {
            return act(state, START);
        }
        return switch (round.phase()) {
            case READY -> keys.presses(Key.ENTER) ? act(state, START) : browse(state, keys);
            case TURNING ->
                play(state.with(state.cursor().moved(keys, round.garden().board())), keys);
            case OVER ->
                keys.presses(Key.ENTER) || keys.presses(Key.N)
                        ? act(state, round.isCleared(setup) && round.level().hasNext() ? NEXT : START)
                        : state;
            case RAINING, EDITING -> state;
        };
    }

    /** Clicks wait while the water runs, so that a turn made just too late does not wipe the result. */
    RainState click(RainState state, Gesture.Press press) {
        RainRound round = state.round();
        Cell cell = Cell.at(press.at(), 1);
        if (!round.garden().board().contains(cell) && round.phase() != RainRound.Phase.READY) {
            return state;
        }
        return switch (round.phase()) {
            case READY, OVER -> act(state, START);
            case TURNING ->
                state.with(round.turned(new PipeTurn(cell, press.secondary() ? -1 : 1), calls, events))
                        .with(new TileCursor(cell, false, 0));
            case RAINING, EDITING -> state;
        };
    }

    RainState act(RainState state, String button) {
        RainRound round = state.round();
        if (round.phase() == RainRound.Phase.EDITING) {
            return state;
        } else if (button.startsWith(STAGE)) {
            return choose(state, Integer.parseInt(button.substring(STAGE.length())));
        }
        return switch (button) {
            case START -> state.with(RainRound.of(round.level(), RainRound.Phase.TURNING, calls));
            case MENU -> state.with(RainRound.of(round.level(), RainRound.Phase.READY, calls));
            case NEXT -> round.level().hasNext() ? choose(state, round.level().number() + 1) : state;
            case RAIN -> state.with(round.rained(events));
            case HINT -> state.with(round.hinted());
            default -> state;
        };
    }

    private RainState play(RainState state, Keys keys) {
        int quarters = (keys.presses(Key.ENTER) || keys.presses(Key.C) ? 1 : 0) - (keys.presses(Key.Z) ? 1 : 0);
        RainState next = quarters == 0
                ? state
                : state.with(state.round().turned(new PipeTurn(state.cursor().cell(), quarters), calls, events));
        next = keys.presses(Key.H) ? act(next, HINT) : next;
        return keys.presses(Key.N) ? act(next, RAIN) : next;
    }

    private RainState browse(RainState state, Keys keys) {
        int move = (keys.presses(Key.RIGHT) ? 1 : 0) - (keys.presses(Key.LEFT) ? 1 : 0);
        int first = setup.has(RainSettings.BOARD) ? GardenLevel.OWN : 1;
        int number = state.round().level().number() + move;
        return move == 0 || number < first || number > GardenLevel.LAST ? state : choose(state, number);
    }

    /** Unless a seed is given, each endless run has its own, taken from the moment at which it begins. */
    private RainState choose(RainState state, int number) {
        boolean fresh = number == GardenLevel.FIRST_ENDLESS && !setup.has(RainSettings.SEED);
        int seed = fresh ? state.age() : state.round().level().seed();
        GardenLevel level = number == GardenLevel.OWN
                ? GardenLevel.own(setup.get(RainSettings.BOARD), seed)
                : GardenLevel.numbered(number, seed);
        return state.with(RainRound.of(level, RainRound.Phase.READY, calls));
    }
}
