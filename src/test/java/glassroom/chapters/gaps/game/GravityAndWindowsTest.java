package glassroom.chapters.gaps.game;

import static glassroom.chapters.gaps.gap.ActorKind.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.chapters.gaps.coyote.CoyoteTopic;
import glassroom.chapters.gaps.jump.JumpTopic;
import glassroom.contract.Exercises;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Call;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Shape;
import glassroom.picture.Style;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.playback.recording.Stamped;
import glassroom.text.Language;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the player feels of the topics jump and coyote. */
@Timeout(120)
class GravityAndWindowsTest {
    private static final GapsGame GAME = GapsGame.GAME;
    private static final String WINDOWS = "jumpWindows=true playerGapJump=false";

    @ParameterizedTest
    @CsvSource({
        "frameRate=30, , 68",
        "frameRate=60, , 68",
        "frameRate=144, , 68",
        "frameRate=60, euler, 65.2",
        "frameRate=30, euler, 62.3",
        "frameRate=60, no-dt, 68",
        "frameRate=144, no-dt, 28.9",
        "jumpWindows=true, , 68",
        "jumpWindows=true, double-jump, 102.3"
    })
    void theHeightOfAJump(String typed, @Nullable String pitfall, double height) {
        Session game = session(typed + " playerStart=240,336", pitfall);
        double floor = game.body(PLAYER).feet();
        double highest = 0;
        game.play(1).play(1, Key.SPACE);
        for (int tick = 0; tick < 50; tick++) {
            highest = Math.max(highest, floor - game.play(1).body(PLAYER).feet());
        }
        assertThat(highest).isCloseTo(height, within(0.3));
        assertThat(game.of(PLAYER, "by-hand"))
                .singleElement()
                .satisfies(event -> assertThat(event.what().why()).isNotNull());
        assertThat(hasGhost(game.frame, true)).isEqualTo(height != 68);
        assertThat(hasGhost(game.frame, false)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"6, , late", "7, , too-late", "1, no-coyote, too-late"})
    void coyoteTimeLastsSixTicks(int late, @Nullable String pitfall, String event) {
        Session game = offTheLedge(session(WINDOWS, pitfall)).play(late - 1).play(1, Key.SPACE);
        assertThat(game.of(PLAYER, event)).hasSize(1);
        assertThat(game.body(PLAYER).fallSpeed() < 0).isEqualTo(event.equals("late"));
        assertThat(hasGhost(game.frame, true)).isEqualTo(pitfall != null);
    }

    @Test
    void withTheSwitchOffALatePressIsLostAndAHeldKeyHops() {
        Session late = offTheLedge(new Session("playerGapJump=false")).play(1, Key.SPACE);
        assertThat(late.body(PLAYER).fallSpeed()).isPositive();
        assertThat(late.frame.shown(CoyoteTopic.TOPIC)).isEmpty();
        assertThat(new Session("").play(100, Key.SPACE).of(PLAYER, "by-hand")).hasSize(3);
        assertThat(new Session(WINDOWS).play(100, Key.SPACE).of(PLAYER, "by-hand"))
                .hasSize(1);
    }

    /** A jump lasts 47 ticks. */
    @ParameterizedTest
    @CsvSource({"6, , early", "7, , too-early", "1, no-buffer, too-early"})
    void aPressIsKeptForSixTicks(int early, @Nullable String pitfall, String event) {
        Session game = session(WINDOWS, pitfall)
                .play(1, Key.SPACE)
                .play(46 - early)
                .play(1, Key.SPACE)
                .play(10);
        assertThat(game.of(PLAYER, event)).hasSize(1);
        assertThat(game.body(PLAYER).onFloor()).isEqualTo(!event.equals("early"));
    }

    @Test
    void aGapJumpUsesUpCoyoteTime() {
        Session game = offTheLedge(new Session("jumpWindows=true"));
        double speed = game.body(PLAYER).fallSpeed();
        assertThat(game.play(1, Key.SPACE).body(PLAYER).fallSpeed()).isGreaterThan(speed);
    }

    @Test
    void showMeSetsTheGameSoThatThePitfallShows() {
        Workbench bench = Benches.on(GAME, Setup.DEFAULTS);
        bench.topics().select(CoyoteTopic.TOPIC);
        assertThat(bench.settings().demonstrate(GAME.pitfall("no-coyote")).map(Language.EN::say))
                .hasValueSatisfying(told ->
                        assertThat(told).contains("Jump windows = on", "Player: gap jump attached = off", "Undo"));
        assertThat(bench.settings().demonstrate(GAME.pitfall("no-buffer"))).isEmpty();
        bench.topics().select(JumpTopic.TOPIC);
        assertThat(bench.settings().demonstrate(GAME.pitfall("no-dt")).map(Language.EN::say))
                .hasValueSatisfying(told -> assertThat(told).contains("= 30 Hz"));
        assertThat(GAME.differences(bench.playback().setup(), GAME.read("jumpWindows=true frameRate=30")))
                .isEmpty();
    }

    @Test
    void showMeTakesBackWhatAnotherChangedButNotTheUsersOwnValues() {
        Setup own = GAME.read("frameRate=144 walkerSpeed=90");
        assertThat(GAME.showing(GAME.pitfall("stop-dead"), own)).isEqualTo(own);
        for (Pitfall first : GAME.pitfalls()) {
            for (Pitfall second : GAME.pitfalls()) {
                assertThat(GAME.showing(second, GAME.showing(first, Setup.DEFAULTS)))
                        .isEqualTo(GAME.showing(second, Setup.DEFAULTS));
            }
        }
    }

    @Test
    void aFallAfterALatePressIsPutDownToThatPress() {
        Session game = offTheLedge(session(WINDOWS, "no-coyote"))
                .play(4)
                .play(1, Key.SPACE)
                .play(16)
                .play(1, Key.SPACE)
                .play(30);
        Event fall = game.of(PLAYER, FallEvents.TOO_LATE).get(0).what();

        assertThat(Language.EN.say(fall.text())).isEqualTo("Player falls: the press was 0.08 s after the floor");
        assertThat(Objects.requireNonNull(fall.why()).topic()).isEqualTo(CoyoteTopic.TOPIC);
        assertThat(GAME.result(game.frame.state(), List.of(fall)).number("falls"))
                .isEqualTo(1);
        assertThat(offTheLedge(game).play(60).of(PLAYER, FallEvents.FELL)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Double.NaN", "1 / 0.0", "-1e300", "-1e5", "Integer.MIN_VALUE", "0"})
    void anyNumberFromALearnerIsShown(String n) {
        List<Event> events = playAndDraw(
                own(
                        "return new Fall(%s, %s);".formatted(n, n),
                        "return new JumpChance(p == 0, %s, %s);".formatted(n, n)),
                200);
        assertThat(events).noneMatch(event -> event.key().equals(Event.FAULT));
    }

    @Test
    void anEndlessLoopIsAFaultOfEachTick() {
        assertThat(playAndDraw(own("while (true) {}", "while (true) {}"), 3))
                .filteredOn(event -> event.key().equals(Event.FAULT))
                .hasSize(3);
    }

    @Test
    void theStartersPlayAsOurCodeDoes() {
        Implementations starters = Implementations.OURS
                .with(Exercises.compiled(JumpTopic.TOPIC, Exercises.starter(JumpTopic.TOPIC)))
                .with(Exercises.compiled(CoyoteTopic.TOPIC, Exercises.starter(CoyoteTopic.TOPIC)));
        assertThat(play(starters, 600).frame.state())
                .isEqualTo(play(Implementations.OURS, 600).frame.state());
        assertThat(hasGhost(play(starters, 10).frame, true)).isFalse();
    }

    private static Implementations own(String step, String decide) {
        return Implementations.OURS
                .with(Exercises.compiled(
                        JumpTopic.TOPIC,
                        "class A { static Fall step(double y, double v, double g, double dt) { " + step + " } }"))
                .with(Exercises.compiled(
                        CoyoteTopic.TOPIC,
                        "class B { static JumpChance tryJump(double f, double p, double c, double b) { " + decide
                                + " } }"));
    }

    private static Session play(Implementations own, int ticks) {
        return new Session(WINDOWS).apply(new Input.Code(own)).play(ticks, Key.SPACE, Key.RIGHT);
    }

    private static List<Event> playAndDraw(Implementations own, int ticks) {
        StrictSurface.check(play(own, 2).frame.picture(GAME.read(WINDOWS)));
        Session game = play(own, ticks);
        StrictSurface.check(game.frame.picture(game.frame.setup()));
        for (Call<?, ?> call : game.frame.shown()) {
            Run run = own.run(call.topic(), call.topic().complete(call.setup()));
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
            assertThat(Language.JA.say(run.summary())).isNotBlank();
        }
        return game.events.stream().map(Stamped::what).toList();
    }

    private static Session session(String typed, @Nullable String pitfall) {
        return pitfall == null ? new Session(typed) : new Session(typed).with(pitfall);
    }

    private static Session offTheLedge(Session game) {
        while (game.body(PLAYER).onFloor()) {
            game.play(1, Key.RIGHT);
        }
        return game;
    }

    private static boolean hasGhost(Frame<GapsState> frame, boolean ghosts) {
        return frame.picture(frame.setup().with(Game.GHOSTS, ghosts)).panels().get(0).shapes().stream()
                .anyMatch(shape ->
                        shape instanceof Shape.Polyline line && line.style().equals(Style.GHOST));
    }
}
