package glassroom.playback;

import static glassroom.playback.Benches.play;
import static glassroom.playback.Benches.stepView;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.chapters.room.game.RoomGame;
import glassroom.chapters.room.game.RoomState;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.interaction.Caption;
import glassroom.lesson.Event;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.playback.Playback.Mode;
import glassroom.playback.recording.Recording;
import glassroom.playback.recording.Stamped;
import glassroom.playback.stepping.StepView;
import glassroom.playback.stepping.Stepper;
import glassroom.text.Language;
import glassroom.trace.Listing;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private final RoomGame room = RoomGame.GAME;
    private final Workbench bench = Benches.on(room, Setup.DEFAULTS);

    @BeforeEach
    void openThePathTopic() {
        bench.topics().select(PathTopic.TOPIC);
    }

    @Test
    void theDiagramWaitsOnItsExampleAndFollowsFromTheFirstMove() {
        play(bench, 10);
        assertThat(stepView(bench).setup().get(PathSettings.TO)).isEqualTo(new Cell(10, 5));
        bench.game().press(Key.UP);
        assertThat(stepView(bench).setup().get(PathSettings.TO)).isEqualTo(new Cell(16, 3));
        play(bench, 360);
        assertThat(stepView(bench).setup().get(PathSettings.TO)).isEqualTo(new Cell(16, 12));
    }

    @Test
    void steppingFreezesAFollowedGameAndStartsAtTheBeginning() {
        bench.topics().setFollowing(true);
        bench.topics().step(Stepper::forward);
        assertThat(bench.playback().mode()).isEqualTo(Mode.PAUSED);
        assertThat(stepView(bench).ideas().stop(stepView(bench).index())).isZero();
    }

    @Test
    void aTapShorterThanATickStillMoves() {
        bench.game().press(Key.RIGHT);
        bench.game().release(Key.RIGHT);
        play(bench, 5);
        assertThat(state().player().x()).isCloseTo(80 + 140.0 / 60, within(1e-9));
    }

    @Test
    void slowMotionTakesFewerTicks() {
        bench.game().setSpeed(0.25);
        play(bench, 120);
        assertThat(bench.playback().frame().tick()).isEqualTo(30);
    }

    @Test
    void playingOnFromThePastReplacesTheFutureAndUndoBringsItBack() {
        bench.game().press(Key.RIGHT);
        play(bench, 200);
        bench.game().release(Key.RIGHT);
        RoomState future = state();
        bench.game().seek(50);
        Vec then = state().player();
        bench.game().setMode(Mode.PLAYING);
        play(bench, 20);
        assertThat(bench.playback().recording().end().tick()).isEqualTo(70);
        assertThat(state().player()).isEqualTo(then);

        bench.undo();
        bench.game().setMode(Mode.REPLAYING);
        play(bench, 500);
        assertThat(state()).isEqualTo(future);
    }

    @Test
    void aDraggedEnemyStaysUnderThePointerWhileTheGameRuns() {
        bench.touch(room, new Gesture.Drag("enemy", new Vec(400, 100)));
        play(bench, 30);
        assertThat(state().enemy().position()).isEqualTo(new Vec(400, 100));
        bench.letGo();
        play(bench, 30);
        assertThat(state().enemy().position().x()).isGreaterThan(430);
    }

    @Test
    void whyGoesToTheTickAndTheCall() {
        bench.settings()
                .change(room, List.of(PathSettings.ANCHOR), room.read(Setup.DEFAULTS, List.of("anchor=corner")));
        play(bench, 900);
        Stamped<Event> jam = bench.playback().events().get(0);
        bench.topics().why(jam);
        assertThat(bench.playback().frame().tick()).isEqualTo(jam.tick());
        assertThat(stepView(bench).setup().get(PathSettings.TO)).isEqualTo(new Cell(16, 12));
    }

    @Test
    void aPitfallActsInBothHalvesAndUndoesInBoth() {
        bench.settings().demonstrate(PathSettings.WALLS_WIPED);
        assertThat(stepView(bench).setup().isOn(PathSettings.WALLS_WIPED)).isTrue();
        assertThat(bench.playback().setup().isOn(PathSettings.WALLS_WIPED)).isTrue();
        bench.undo();
        assertThat(stepView(bench).setup().pitfalls()).isEmpty();
        assertThat(bench.playback().setup().pitfalls()).isEmpty();
        bench.redo();
        assertThat(stepView(bench).setup().isOn(PathSettings.WALLS_WIPED)).isTrue();
    }

    @Test
    void playingAndJumpingStopAtABreakpoint() {
        bench.topics().step(stepper -> stepper.seek(20));
        String label = stepView(bench).step().label();
        Listing listing = stepView(bench).listing();
        Listing.Place place = listing.lines().get(listing.span(label).last()).place();
        bench.topics().configure(stepper -> stepper.setBreakpoint(place, true));
        bench.topics().step(stepper -> stepper.jump(1));
        int next = stepView(bench).index();
        assertThat(stepView(bench).step().label()).isEqualTo(label);
        assertThat(next).isGreaterThan(20);

        bench.topics().step(stepper -> stepper.jump(-1));
        assertThat(stepView(bench).index()).isEqualTo(20);
        bench.topics().configure(stepper -> stepper.setStepsPerSecond(1000));
        bench.topics().step(stepper -> stepper.setPlaying(true));
        for (int frame = 0; frame < 5; frame++) {
            stepView(bench);
            play(bench, 1);
        }
        assertThat(stepView(bench).index()).isEqualTo(next);
        assertThat(bench.stepper().isPlaying()).isFalse();
    }

    @Test
    void anHourOfPlayIsKeptWholeWithinTheBound() {
        for (int quarterSecond = 0; quarterSecond < 4 * 3600; quarterSecond++) {
            bench.game().releaseKeys();
            bench.playback().keys().press(room.keys().get(quarterSecond / 3 % 4));
            play(bench, 15);
        }
        assertThat(bench.playback().recording().firstTick()).isZero();
        assertThat(Recording.bytes(List.of(bench.playback().recording()))).isLessThan(Recording.MOST_BYTES);
    }

    private RoomState state() {
        return (RoomState) bench.playback().frame().state();
    }

    @Test
    void goingToTheFirstDifferenceTurnsComparisonOnAndGoesThere() {
        bench.touch(PathTopic.TOPIC, new Gesture.Action("first-difference"));
        StepView first = stepView(bench);
        assertThat(first.isLast()).isFalse();
        assertThat(bench.stepper().isUntouched()).isFalse();
        bench.topics().step(Stepper::forward);
        assertThat(stepView(bench).index()).isGreaterThan(first.index());
    }

    @Test
    void aComparisonOpensAtItsStartWithItsQuestionAndFreezesAFollowedGame() {
        bench.topics().setFollowing(true);
        bench.settings().change(PathTopic.TOPIC, List.of(PathSettings.COMPARE), PathTopic.TOPIC.read("compare=greedy"));
        assertThat(stepView(bench).index()).isZero();
        assertThat(bench.playback().mode()).isEqualTo(Mode.PAUSED);
        assertThat(Language.EN.say(Caption.aside(bench))).startsWith("A* or Greedy: which");
    }

    @Test
    void aComparisonFromTheCommandLineOpensAtItsStartButAnEditKeepsItsStep() {
        bench.settings().open(PathTopic.TOPIC, PathTopic.TOPIC.read("compare=dijkstra"));
        assertThat(stepView(bench).index()).isZero();
        bench.topics().step(stepper -> stepper.jump(1));
        bench.touch(PathTopic.TOPIC, new Gesture.Drag("to", new Vec(80, 80)));
        assertThat(stepView(bench).isLast()).isTrue();
    }
}
