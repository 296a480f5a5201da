package glassroom.chapters.blocks;

import glassroom.algo.blocks.Kind;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Piece;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Run;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays Blocks tick by tick, as someone at the keys would. */
final class Player {
    final List<Event> events = new ArrayList<>();
    Setup setup;
    BlocksState state;

    Player(String... assignments) {
        this(BlocksGame.GAME.read(Setup.DEFAULTS, List.of(assignments)));
    }

    Player(Setup setup) {
        this.setup = setup;
        state = BlocksGame.GAME.start(setup, Calls.under(setup));
    }

    /** A game on the first seed that begins with this piece. */
    static Player startingWith(Kind kind, String board) {
        return IntStream.range(0, 100)
                .mapToObj(seed -> new Player("seed=" + seed, "board=" + board))
                .filter(player -> player.piece().kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    Player tick(Keys keys) {
        state = BlocksGame.GAME.tick(state, keys, setup, Calls.under(setup), events::add);
        return this;
    }

    Player tap(Key... keys) {
        Stream.of(keys).forEach(key -> tick(Keys.pressing(key)));
        return this;
    }

    Player hold(Key key, int ticks) {
        IntStream.range(0, ticks)
                .forEach(i ->
                        tick(i == 0 ? Keys.pressing(key) : Keys.pressing(key).stillHeld()));
        return this;
    }

    Player idle(int ticks) {
        IntStream.range(0, ticks).forEach(i -> tick(Keys.NONE));
        return this;
    }

    Piece piece() {
        return ((Phase.Falling) state.phase()).piece();
    }

    long stacked() {
        return state.well().rows().stream().mapToLong(LineClear::countBlocks).sum();
    }

    /** The step that "why?" opens for the latest event. */
    Step why() {
        Why call = Objects.requireNonNull(events.get(events.size() - 1).why());
        Run run = call.topic().run(call.topic().complete(call.setup()));
        return run.step(call.decidingStep(run));
    }
}
