package glassroom.files.scenes;

import glassroom.lesson.Game;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;
import glassroom.playback.recording.Input;
import glassroom.playback.recording.RecordedPlay;
import glassroom.playback.recording.Stamped;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ways to change recorded play without running it. */
public final class Plays {
    private Plays() {}

    public static boolean isEmpty(RecordedPlay play) {
        return play.lastTick() == 0 && play.inputs().isEmpty();
    }

    /** Paused at a tick, which may lie past the recorded ones. */
    public static RecordedPlay pausedAt(int tick, RecordedPlay play) {
        return new RecordedPlay(
                play.start(), play.inputs(), Math.max(tick, play.lastTick()), tick, play.view(), false, play.whole());
    }

    /** With these keys held from the tick on show, in place of whatever was recorded after it. */
    public static RecordedPlay holding(Set<Key> keys, RecordedPlay play) {
        List<Stamped<Input>> inputs = Stream.concat(
                        play.inputs().stream().filter(input -> input.tick() <= play.tick()),
                        Stream.of(new Stamped<Input>(play.tick(), new Input.Keyboard(new Keys(keys, keys)))))
                .toList();
        return new RecordedPlay(
                play.start(), inputs, play.tick(), play.tick(), play.view(), play.playing(), play.whole());
    }

    /** Play of more ticks than this, without the idle ones after its last input. */
    static RecordedPlay trimmed(int mostTicks, RecordedPlay play) {
        if (play.lastTick() <= mostTicks) {
            return play;
        }
        int lastInput = play.inputs().stream().mapToInt(Stamped::tick).max().orElse(0);
        int tick = play.tick() <= mostTicks ? play.tick() : lastInput;
        return new RecordedPlay(
                play.start(),
                play.inputs(),
                Math.max(tick, lastInput),
                tick,
                play.view(),
                play.playing(),
                play.whole());
    }

    /** A fresh start on the settings that the play ends with. */
    public static RecordedPlay afresh(Game<?> game, RecordedPlay play) {
        Setup setup = game.complete(play.start());
        for (Stamped<Input> input : play.inputs()) {
            setup = setupAfter(game, setup, input.what());
        }
        return new RecordedPlay(setup, List.of(), 0, 0, play.view(), play.playing(), false);
    }

    /** Reads keys as {@code right+down}. */
    public static Set<Key> keys(Game<?> game, String typed) {
        return Stream.of(Names.tidy(typed).split("[+,\\s]+"))
                .filter(key -> !key.isEmpty())
                .map(key -> Names.pick(key, game.keys(), Names::of, Text.of("input.kind.key", game.id())))
                .collect(Collectors.toUnmodifiableSet());
    }

    static RecordedPlay edited(RecordedPlay play, UnaryOperator<Setup> edit) {
        List<Stamped<Input>> inputs = play.inputs().stream()
                .map(input -> input.what() instanceof Input.Change change
                        ? new Stamped<Input>(input.tick(), new Input.Change(edit.apply(change.setup())))
                        : input)
                .toList();
        return new RecordedPlay(
                edit.apply(play.start()),
                inputs,
                play.lastTick(),
                play.tick(),
                edit.apply(play.view()),
                play.playing(),
                play.whole());
    }

    /** Settings follow from the inputs alone, whatever the game's state. */
    static Setup setupAfter(Game<?> game, Setup setup, Input input) {
        if (input instanceof Input.Touch touch) {
            return game.complete(game.edit(setup, touch.gesture()));
        }
        return input instanceof Input.Change change ? game.complete(change.setup()) : setup;
    }
}
