package glassroom.playback;

import glassroom.lesson.Chapter;
import glassroom.lesson.Event;
import glassroom.lesson.Example;
import glassroom.lesson.Game;
import glassroom.lesson.Lesson;
import glassroom.lesson.SelfRestarting;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.playback.Desk.Link;
import glassroom.playback.Playback.Mode;
import glassroom.playback.UndoStack.Scope;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One chapter in use. Every user command lands here, to reach the game, the topics or both, as one edit to undo. */
public final class Workbench {
    private final Chapter chapter;
    private final Observer observer;
    private final Playback<?> playback;
    private final Desks desks;
    private final Edits edits;

    public Workbench(Chapter chapter, Setup gameSetup, Observer observer, Owner owner) {
        this.chapter = chapter;
        this.observer = observer;
        playback = new Playback<>(chapter.game(), gameSetup, owner::won);
        desks = new Desks(chapter.opening(), playback, observer);
        edits = new Edits(chapter, playback, desks, owner);
    }

    /** One that nobody owns. It plays the snapshot's game again from its start, which may take a while. */
    public static Workbench restore(Snapshot snapshot, Observer observer) {
        Workbench bench = new Workbench(snapshot.chapter(), Setup.DEFAULTS, observer, Owner.NOBODY);
        bench.resume(snapshot, snapshot.replayed(share -> {}));
        return bench;
    }

    public Snapshot snapshot() {
        return new Snapshot(chapter, playback.play(), desks.all(), stepper().step());
    }

    public Chapter chapter() {
        return chapter;
    }

    public Playback<?> playback() {
        return playback;
    }

    public Stepper stepper() {
        return desks.stepper();
    }

    public Desk desk() {
        return desks.current();
    }

    /** The setup of the game, or of the topic on the desk. */
    public Setup setup(Lesson lesson) {
        return lesson instanceof Game ? playback.setup() : desk().setup();
    }

    /** Moves time on by one screen frame. */
    public void advance(double seconds) {
        playback.advance(seconds);
        stepper().advance(seconds);
        desks.follow();
        edits.trim();
    }

    public boolean isMoving() {
        return playback.mode() != Mode.PAUSED || stepper().isPlaying();
    }

    // Time in the game

    /** Playing from the past replaces the recorded future, which undo brings back. */
    public void setMode(Mode mode) {
        edit(Scope.GAME, () -> playback.setMode(mode));
    }

    public void togglePause() {
        setMode(playback.mode() == Mode.PAUSED ? Mode.PLAYING : Mode.PAUSED);
    }

    public void setSpeed(double speed) {
        run(() -> playback.setSpeed(speed));
    }

    public void seek(int tick) {
        run(() -> playback.seek(tick));
    }

    public void tickBack() {
        seek(playback.frame().tick() - 1);
    }

    public void tickForward() {
        playback.setMode(Mode.PAUSED);
        run(playback::tick);
    }

    public void restart() {
        Input restart = chapter.game() instanceof SelfRestarting game
                ? new Input.Touch(game.restartGesture())
                : new Input.Restart();
        edit(Scope.GAME, () -> playback.apply(restart));
    }

    // Keys and gestures

    /** A key also sets a paused game going, except Shift, which is part of shortcuts. */
    public void press(Key key) {
        if (playback.keys().press(key) && key != Key.SHIFT) {
            firstMove();
            setMode(Mode.PLAYING);
        }
    }

    public void release(Key key) {
        playback.keys().release(key);
    }

    public void releaseKeys() {
        playback.keys().releaseAll();
    }

    /** Passes a gesture to the game, or to the topic on the desk. End each drag or stroke with {@link #letGo}. */
    public void touch(Lesson lesson, Gesture gesture) {
        if (lesson instanceof Game) {
            touchGame(gesture);
            return;
        }
        Optional<Question> asked = stepper().question();
        if (asked.isPresent()) {
            asked.get().answeredBy(gesture).ifPresent(answer -> step(cursor -> cursor.answer(answer)));
            return;
        }
        Setup edited = desk().topic().edit(desk().setup(), gesture);
        if (!edited.equals(desk().setup())) {
            gesture(
                    lesson,
                    gesture instanceof Gesture.Action && replacesParts(lesson, edited),
                    () -> desks.rerun(desk().edited(edited)));
            if (gesture instanceof Gesture.Action) {
                stepper().alsoSeek(gesture);
            }
        } else if (gesture instanceof Gesture.Action
                || (gesture instanceof Gesture.Press press && !press.tool().isEmpty())) {
            step(cursor -> cursor.seek(gesture));
        }
    }

    /** Ends a drag, a stroke or a slider's move, so that the next is a new edit to undo. */
    public void letGo() {
        edits.finish();
        run(playback::letGo);
    }

    // Settings and pitfalls

    /** Takes some settings of a lesson from a source. Those that both halves share change in both. */
    public void change(Lesson lesson, List<Setting<?>> settings, Setup source) {
        Setup wanted = lesson.complete(setup(lesson).taking(settings, source));
        boolean inGame = settings.stream().anyMatch(chapter.game().settings()::contains);
        List<Setting<?>> ofTopic =
                settings.stream().filter(desk().topic().settings()::contains).toList();
        Lesson replaced = replacesParts(lesson, wanted) ? lesson : null;
        run(() -> edits.make(settings, inGame ? Scope.GAME : Scope.DIAGRAMS, replaced, () -> {
            if (inGame) {
                playback.change(playback.setup().taking(settings, wanted));
            }
            if (!ofTopic.isEmpty()) {
                Setup edited = desk().setup().taking(ofTopic, wanted);
                desks.rerun(inGame ? desk().with(edited) : desk().edited(edited));
            }
        }));
    }

    public void setPitfall(Pitfall pitfall, boolean on) {
        edit(scope(pitfall), () -> switchPitfall(pitfall, on));
    }

    /** Turns a pitfall on, in the example in which it bites. */
    public void demonstrate(Pitfall pitfall) {
        replace(desk().topic(), scope(pitfall), () -> {
            switchPitfall(pitfall, true);
            desks.show(desk().topic().example(pitfall));
        });
    }

    /** Puts a lesson back as it first was, with its pitfalls off. */
    public void reset(Lesson lesson) {
        replace(lesson, Scope.GAME, () -> {
            if (lesson instanceof Topic<?, ?> topic) {
                playback.change(playback.setup()
                        .taking(desks.shared(topic), Setup.DEFAULTS)
                        .takingPitfalls(topic.pitfalls(), Setup.DEFAULTS));
                desks.show(Desk.fresh(topic));
            } else {
                load(Setup.DEFAULTS);
            }
        });
    }

    // Topics

    public void select(Topic<?, ?> topic) {
        run(() -> desks.select(topic));
    }

    public void open(Example example) {
        replace(desk().topic(), Scope.DIAGRAMS, () -> desks.show(example));
    }

    /** Opens a lesson on a setup from outside, such as the command line or a map file. */
    public void open(Lesson lesson, Setup setup) {
        replace(lesson, Scope.GAME, () -> {
            if (lesson instanceof Topic<?, ?> topic) {
                Desk opened = new Desk(topic, topic.complete(setup), Link.DETACHED, null);
                List<Setting<?>> rules = desks.shared(topic).stream()
                        .filter(setting -> setting.place() != Setting.Place.HIDDEN && setup.has(setting))
                        .toList();
                playback.change(
                        playback.setup().taking(rules, setup).takingPitfalls(desks.sharedPitfalls(topic), setup));
                desks.show(opened);
            } else {
                load(setup);
            }
        });
    }

    /** Shows a diagram in place of its topic's, and leaves the game alone. */
    public void open(Desk desk) {
        replace(desk.topic(), Scope.DIAGRAMS, () -> desks.show(desk));
    }

    /** Sets a fresh exercise in the topic on the desk, and asks its first question. */
    public void pose(Dice dice) {
        Topic<?, ?> topic = desk().topic();
        Setup problem = topic.problem(dice).takingPitfalls(topic.pitfalls(), desk().setup());
        open(new Desk(topic, topic.complete(problem), Link.DETACHED, null));
        edits.markGenerated(topic);
        step(cursor -> cursor.setPredicting(true));
    }

    public void setFollowing(boolean on) {
        boolean staysOnTheCall = !on && desk().link() == Link.FOLLOWING && desk().setAside() == null;
        edit(Scope.DIAGRAMS, on ? desks::startFollowing : desks::stopFollowing);
        if (staysOnTheCall) {
            edits.markGenerated(desk().topic());
        }
    }

    /** Moves the step cursor. That freezes a game which the diagram follows, so that the call stays put. */
    public void step(Consumer<Stepper> command) {
        if (desk().link() == Link.FOLLOWING) {
            playback.setMode(Mode.PAUSED);
        }
        tune(command);
    }

    /** Changes how the cursor steps, without moving it. */
    public void tune(Consumer<Stepper> change) {
        run(() -> change.accept(stepper()));
    }

    /** Goes to the tick, the topic and the step that decided an event. */
    public void why(Stamped<Event> event) {
        playback.seek(event.tick() - event.what().ticksAgo());
        run(() -> Optional.ofNullable(event.what().why()).ifPresent(this::show));
    }

    // Whole scenes

    /** Takes up a scene where there was no work before, so that there is nothing to undo. */
    public void resume(Snapshot snapshot, PlayState<?> replayed) {
        playback.restore(replayed);
        if (snapshot.play().playing() && !playback.isInPast()) {
            playback.setMode(Mode.PLAYING);
        }
        desks.restore(snapshot.desks().isEmpty() ? List.of(desks.fresh(chapter.opening())) : snapshot.desks());
        snapshot.step().ifPresentOrElse(desks::hold, desks::follow);
        observer.changed();
    }

    /** Shows a scene in place of all that is here. */
    public void open(Snapshot snapshot, PlayState<?> replayed) {
        edits.replaceAll(Scope.SCENE, snapshot(), () -> resume(snapshot, replayed));
    }

    /** Shows other play in the game, and leaves the diagrams alone. */
    public void open(PlayState<?> replayed) {
        run(() -> edits.replaceAll(Scope.GAME, snapshot(), () -> playback.restore(replayed)));
    }

    /** Makes the first undo go to a scene that only the owner can load. */
    public void startAfter(Runnable loadScene) {
        edits.startAfter(loadScene);
    }

    // Undo

    public boolean canUndo() {
        return edits.canUndo();
    }

    public boolean canRedo() {
        return edits.canRedo();
    }

    public void undo() {
        run(edits::undo);
    }

    public void redo() {
        run(edits::redo);
    }

    private void touchGame(Gesture gesture) {
        Optional<Why> inspected = gesture instanceof Gesture.Press press && playback.mode() == Mode.PAUSED
                ? playback.frame().inspect(press.at(), desk().topic())
                : Optional.empty();
        if (inspected.isPresent()) {
            show(inspected.get());
        } else {
            firstMove();
            Game<?> game = chapter.game();
            boolean generates =
                    gesture instanceof Gesture.Action && replacesParts(game, game.edit(setup(game), gesture));
            gesture(game, generates, () -> playback.touch(gesture));
            if (chapter.game().resumesOn(gesture)) {
                setMode(Mode.PLAYING);
            }
        }
    }

    private void firstMove() {
        if (desk().link() == Link.WAITING) {
            desks.startFollowing();
        }
    }

    private void load(Setup gameSetup) {
        playback.change(gameSetup);
        playback.apply(new Input.Restart());
        desks.rerun(desk().with(desks.withGamesPitfalls(desk().topic(), desk().setup())));
    }

    private void switchPitfall(Pitfall pitfall, boolean on) {
        if (chapter.game().pitfalls().contains(pitfall)) {
            playback.change(playback.setup().with(pitfall, on));
        }
        if (desk().topic().pitfalls().contains(pitfall)) {
            desks.rerun(desk().with(desk().setup().with(pitfall, on)));
        }
    }

    /** Setting a diagram aside is an edit, so that undo goes back to it. */
    private void show(Why call) {
        if (desks.of(call.topic()).filter(desk -> desk.link() == Link.DETACHED).isPresent()) {
            edit(Scope.DIAGRAMS, () -> desks.show(call));
        } else {
            run(() -> desks.show(call));
        }
    }

    /** A drag or a stroke adjusts a lesson, but a button may make a whole new map. */
    private void gesture(Lesson lesson, boolean generates, Runnable edit) {
        Scope scope = lesson instanceof Game ? Scope.GAME : Scope.DIAGRAMS;
        if (generates) {
            replace(lesson, scope, edit);
            edits.markGenerated(lesson);
        } else {
            run(() -> edits.make(lesson, scope, null, edit));
        }
    }

    private boolean replacesParts(Lesson lesson, Setup wanted) {
        return lesson.differences(setup(lesson), wanted).stream()
                .anyMatch(setting -> setting.type().hasManyParts());
    }

    private Scope scope(Pitfall pitfall) {
        return chapter.game().pitfalls().contains(pitfall) ? Scope.GAME : Scope.DIAGRAMS;
    }

    private void edit(Scope scope, Runnable edit) {
        run(() -> edits.make(new Object(), scope, null, edit));
    }

    private void replace(Lesson lesson, Scope scope, Runnable edit) {
        run(() -> edits.make(new Object(), scope, lesson, edit));
    }

    private void run(Runnable command) {
        command.run();
        desks.follow();
        observer.changed();
    }
}
