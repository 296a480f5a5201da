package glassroom.playback;

import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Consumer;

/** A game at one tick. Live play, rewinding and the command line all move it on through these two methods. */
public record Frame<S>(Game<S> game, int tick, S state, Setup setup, Keys keys) {
    public static <S> Frame<S> first(Game<S> game, Setup given) {
        Setup setup = game.complete(given);
        return new Frame<>(game, 0, game.start(setup), setup, Keys.NONE);
    }

    public Frame<S> next(Consumer<Event> events) {
        return new Frame<>(game, tick + 1, game.tick(state, keys, setup, events), setup, keys.stillHeld());
    }

    /** The same tick, after an input. */
    public Frame<S> after(Input input, Consumer<Event> events) {
        if (input instanceof Input.Keyboard keyboard) {
            return new Frame<>(game, tick, state, setup, keyboard.keys());
        } else if (input instanceof Input.Touch touch) {
            Setup edited = game.complete(game.edit(setup, touch.gesture()));
            return settled(game.touch(state, touch.gesture(), edited, events), edited, events);
        } else if (input instanceof Input.Change change) {
            return settled(state, game.complete(change.setup()), events);
        }
        return new Frame<>(game, tick, game.start(setup), setup, keys);
    }

    public Values result(List<Event> events) {
        return game.result(state, events);
    }

    private Frame<S> settled(S touched, Setup edited, Consumer<Event> events) {
        boolean restarts = game.settings().stream()
                .filter(setting -> setting.effect() == Setting.Effect.START)
                .anyMatch(setting -> !edited.get(setting).equals(setup.get(setting)));
        return new Frame<>(
                game, tick, restarts ? game.start(edited) : game.settle(touched, edited, events), edited, keys);
    }
}
