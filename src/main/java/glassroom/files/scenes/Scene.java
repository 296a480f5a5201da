package glassroom.files.scenes;

import glassroom.chapters.Chapters;
import glassroom.files.Replay;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Desk;
import glassroom.playback.Frame;
import glassroom.playback.Snapshot;
import glassroom.text.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A chapter as someone left it, open at one of its lessons.
 *
 * @param title the user's own, or empty
 */
public record Scene(String title, Lesson lesson, Snapshot snapshot) {
    public static final int LONGEST_TITLE = 200;

    /** Puts the title on one line. */
    public Scene {
        title = title.replaceAll("[\\s\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+", " ").strip();
        if (title.length() > LONGEST_TITLE) {
            throw new BadInput("files.title.long", LONGEST_TITLE);
        }
    }

    /** A lesson with every setting at its default. */
    public static Scene of(Lesson lesson) {
        Snapshot empty = new Snapshot(
                Chapters.of(lesson), Snapshot.Play.startingOn(Setup.DEFAULTS), List.of(), OptionalInt.empty());
        return new Scene("", lesson, empty);
    }

    /** A game's setup, with the settings that only its picture reads taken from another. */
    public static Setup seenThrough(Setup view, Game<?> game, Setup setup) {
        return setup.taking(
                game.settings().stream()
                        .filter(setting -> setting.effect() == Setting.Effect.VIEW)
                        .toList(),
                view);
    }

    public Game<?> game() {
        return snapshot.chapter().game();
    }

    public Snapshot.Play play() {
        return snapshot.play();
    }

    /** The lesson's settings: a game's are those that it starts on. */
    public Setup setup() {
        if (!(lesson instanceof Topic<?, ?> topic)) {
            return seenThrough(play().view(), game(), play().start());
        }
        return desk(topic).map(Desk::setup).orElseGet(() -> withShared(topic, Setup.DEFAULTS, play().start()));
    }

    public Replay replay() {
        return new Replay(Frame.first(game(), play().start()), play().inputs());
    }

    /** Whether the user has made anything in it, and has not only looked. */
    public boolean isTouched() {
        return !title.isEmpty() || snapshot.isTouched();
    }

    /** So that it opens on the very tick that was on show. */
    public Scene paused() {
        return with(Plays.pausedAt(play().tick(), play()));
    }

    public Scene titled(String newTitle) {
        return new Scene(newTitle, lesson, snapshot);
    }

    /** Open at another lesson of the same chapter. */
    public Scene at(Lesson other) {
        if (!snapshot.chapter().lessons().contains(other)) {
            throw new BadInput("files.scene.otherChapter", lesson.id(), other.id());
        }
        Scene moved = new Scene(title, other, snapshot);
        if (other instanceof Topic<?, ?> topic) {
            boolean wasOnShow = !snapshot.desks().isEmpty()
                    && snapshot.desks().get(0).topic().equals(topic);
            Desk desk = desk(topic).orElseGet(() -> whatIf(topic, moved.setup()));
            return wasOnShow ? moved : moved.showing(desk).atStep(OptionalInt.empty());
        }
        return moved;
    }

    public Scene atStep(OptionalInt step) {
        return new Scene(title, lesson, new Snapshot(snapshot.chapter(), play(), snapshot.desks(), step));
    }

    public Scene with(Snapshot.Play play) {
        return new Scene(title, lesson, new Snapshot(snapshot.chapter(), play, snapshot.desks(), snapshot.step()));
    }

    /** With an edit to the lesson's settings. For a game, it holds throughout the recorded play. */
    public Scene edited(UnaryOperator<Setup> edit) {
        if (!(lesson instanceof Topic<?, ?> topic)) {
            return with(Plays.edited(play(), edit));
        }
        Desk desk = whatIf(topic, edit.apply(setup()));
        Scene changed = showing(desk);
        return Plays.isEmpty(play())
                ? changed.with(Plays.edited(play(), start -> withShared(topic, start, edit.apply(setup()))))
                : changed;
    }

    /** Takes the choices and pitfalls that a topic and its game have in common. */
    private Setup withShared(Topic<?, ?> topic, Setup setup, Setup source) {
        List<Setting<?>> shared = topic.settings().stream()
                .filter(setting -> setting.place() != Setting.Place.HIDDEN
                        && game().settings().contains(setting))
                .toList();
        return setup.taking(shared, source)
                .takingPitfalls(
                        topic.pitfalls().stream()
                                .filter(game().pitfalls()::contains)
                                .toList(),
                        source);
    }

    private static Desk whatIf(Topic<?, ?> topic, Setup setup) {
        return new Desk(topic, topic.complete(setup), Desk.Link.DETACHED, null);
    }

    private Optional<Desk> desk(Topic<?, ?> topic) {
        return snapshot.desks().stream()
                .filter(desk -> desk.topic().equals(topic))
                .findFirst();
    }

    private Scene showing(Desk desk) {
        Stream<Desk> others =
                snapshot.desks().stream().filter(other -> !other.topic().equals(desk.topic()));
        List<Desk> desks = Stream.concat(Stream.of(desk), others).toList();
        return new Scene(title, lesson, new Snapshot(snapshot.chapter(), play(), desks, snapshot.step()));
    }
}
