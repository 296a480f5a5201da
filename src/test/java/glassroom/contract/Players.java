package glassroom.contract;

import glassroom.chapters.Chapters;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Benches;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Plays a game as a restless newcomer would, for a minute on each of a few seeds. */
final class Players {
    static final int SEEDS = 3;

    /** Random keys seldom make the few moves in a row that some pitfalls need, such as an upright I turned at one wall. */
    private static final int MOST_HUNTS = 10;

    private Players() {}

    /** The calls of a topic that its game shows. A newcomer may lose before it is needed, so hunts' grounds are tried too. */
    static Set<Call<?, ?>> shownCalls(Topic<?, ?> topic, Implementations implementations) {
        Game<?> game = Chapters.of(topic).game();
        List<Setup> setups = new ArrayList<>(List.of(Setup.DEFAULTS));
        game.huntBoards().forEach(board -> setups.add(board.setup()));
        Set<Call<?, ?>> shown = new LinkedHashSet<>();
        for (int i = 0; i < setups.size() && shown.isEmpty(); i++) {
            for (int seed = 0; seed < SEEDS; seed++) {
                play(
                        game,
                        implementations,
                        setups.get(i),
                        seed,
                        frame -> frame.shown(topic).ifPresent(shown::add));
            }
        }
        return shown;
    }

    static void play(Game<?> game, Implementations implementations, Setup setup, int seed, Consumer<Frame<?>> watcher) {
        Monkey monkey = new Monkey(game, new Random(seed));
        Frame<?> frame = Frame.first(game, implementations, game.unattended(setup));
        while (frame.tick() < 60 * Game.TICKS_PER_SECOND) {
            Optional<Input> input = move(monkey, frame, seed > 0);
            if (input.isPresent()) {
                frame = frame.after(input.get(), event -> {});
            }
            frame = frame.next(event -> {});
            watcher.accept(frame);
        }
    }

    /** What the newcomer does in one tick, which is mostly nothing. */
    static Optional<Input> move(Monkey monkey, Frame<?> frame, boolean hasMouse) {
        int roll = monkey.random().nextInt(200);
        if (roll < 10) {
            return Optional.of(new Input.Keyboard(monkey.keys(frame.game().keys())));
        }
        return roll < 12 && hasMouse
                ? Optional.of(new Input.Touch(monkey.gesture(frame.picture(frame.setup()))))
                : Optional.empty();
    }

    /** Whether a pitfall changes any answer that its game gets, on the ground that a hunt for it uses. */
    static <I, O> boolean changesAnAnswer(Topic<I, O> topic, Pitfall pitfall) {
        AtomicBoolean met = new AtomicBoolean();
        Implementations watched = Implementations.OURS.with(topic, (input, probe) -> {
            O output = topic.algorithm().run(input, probe);
            if (!met.get() && !output.equals(Calls.reference(topic, input))) {
                met.set(true);
            }
            return output;
        });
        Game<?> game = Chapters.of(topic).game();
        for (int seed = 0; seed < MOST_HUNTS && !met.get(); seed++) {
            play(game, watched, Benches.huntSetup(game, pitfall).with(pitfall, true), seed, frame -> {});
        }
        return met.get();
    }
}
