package glassroom.chapters.gaps.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.slide.SlideSettings;
import glassroom.chapters.gaps.slide.SlideTopic;
import glassroom.contract.Exercises;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Shape;
import glassroom.picture.Style;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Language;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The slide and the edge turn in the game. */
@Timeout(120)
class MoveEventsTest {
    private static final SlideTopic SLIDE = SlideTopic.TOPIC;

    private static Why firstWhy(Session session, ActorKind kind, String name) {
        return Objects.requireNonNull(session.of(kind, name).get(0).what().why());
    }

    private static String deciding(Why why) {
        Run run = why.topic().run(why.setup());
        return Language.EN.say(why.topic().narrate(run.step(why.decidingStep(run))));
    }

    @Test
    void pushingAtAWallIsReportedOnceAndWhyOpensTheStop() {
        Session session = new Session("").play(120, Key.LEFT);
        assertThat(session.of(ActorKind.PLAYER, "wall")).hasSize(1);
        assertThat(deciding(firstWhy(session, ActorKind.PLAYER, "wall"))).contains("(44, 368)", "x is stopped");
    }

    @Test
    void aCeilingIsReported() {
        Session session = new Session("playerJumpSpeed=-600").play(20, Key.SPACE);
        assertThat(deciding(firstWhy(session, ActorKind.PLAYER, "ceiling"))).contains("y is stopped");
    }

    @Test
    void anEdgeTurnIsReportedAndWhyOpensItsOwnListing() {
        Why why = firstWhy(new Session("walkerEdgeTurn=true").play(300), ActorKind.WALKER, "turned");
        assertThat(deciding(why)).endsWith("so it turns back.");
        assertThat(why.topic().listing(why.setup()).text(Language.EN))
                .contains("turnsBack")
                .doesNotContain("hitsFloor");
    }

    @Test
    void anAttachedEdgeTurnAddsNoStepToTheGapJump() {
        Run run = GapTopic.TOPIC.run(GapTopic.TOPIC.read("edgeTurn=true"));
        assertThat(IntStream.range(0, run.size())
                        .mapToObj(index -> run.step(index).label()))
                .containsExactly("tick", "checking", "rested", "grounded", "heading", "aim", "gap", "jump");
    }

    @Test
    void aTightSpotDoesNotFloodTheTimeline() {
        Session session = new Session("grid=#.#/#.#/### walkerStart=48,48").play(600);
        assertThat(session.of(ActorKind.WALKER, "wall")).hasSizeBetween(10, 20);
    }

    @Test
    void onlyTestingTheEndLetsALongDropThroughTheFloor() {
        assertThat(new Session(GapsSettings.LONG_DROP)
                        .play(150)
                        .body(ActorKind.WALKER)
                        .feet())
                .isEqualTo(544);
        Session buggy = new Session(GapsSettings.LONG_DROP).with("end-only").play(150);
        assertThat(deciding(firstWhy(buggy, ActorKind.WALKER, "through"))).endsWith("area: 0.");
        assertThat(ghostBoxes(buggy.frame, true)).isPositive();
        assertThat(ghostBoxes(buggy.frame, false)).isZero();
    }

    @Test
    void showMeMakesTheWalkerFastEnoughToMissAWall() {
        Setup shown = GapsGame.GAME.showing(SlideSettings.END_ONLY, Setup.DEFAULTS);
        Session session =
                new Session("").apply(new Input.Change(shown)).with("end-only").play(120);
        assertThat(session.of(ActorKind.WALKER, "through")).hasSizeBetween(1, 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"walkerSpeed=5000", "walkerSpeed=5000 walkerEdgeTurn=true frameRate=30"})
    void aFallAfterGoingThroughATileIsPutDownToTheSlide(String typed) {
        Session session = new Session(typed).with("end-only").play(600);

        assertThat(session.of(ActorKind.WALKER, FallEvents.FELL)).isEmpty();
        assertThat(firstWhy(session, ActorKind.WALKER, FallEvents.THROUGH).topic())
                .isEqualTo(SLIDE);
    }

    @Test
    void atThirtyHertzTheDiagramShowsOnlyMovesWithGravity() {
        Session session = new Session("frameRate=30").play(2);
        for (int tick = 0; tick < 4; tick++) {
            Setup shown = session.play(1).frame.shown(SLIDE).orElseThrow().setup();
            assertThat(SLIDE.input(shown).move()).isEqualTo(new Vec(1, 0.5));
        }
    }

    @Test
    void stoppingDeadHoldsTheWalkerBehindItsGhost() {
        Session session = new Session("").with("stop-dead").play(60);
        assertThat(session.body(ActorKind.WALKER).position().x()).isEqualTo(276);
        assertThat(ghostBoxes(session.frame, true)).isPositive();
    }

    private static long ghostBoxes(Frame<GapsState> frame, boolean ghosts) {
        return frame.picture(frame.setup().with(Game.GHOSTS, ghosts)).panels().get(0).shapes().stream()
                .filter(shape ->
                        shape instanceof Shape.Rect rect && rect.style().equals(Style.GHOST))
                .count();
    }

    @Test
    void theStarterPlaysAsOurCodeDoes() {
        Frame<GapsState> own = playing(Exercises.starter(SLIDE)).play(900, Key.RIGHT).frame;
        assertThat(own.state())
                .isEqualTo(new Session("").play(900, Key.RIGHT).frame.state());
        assertThat(ghostBoxes(own, true)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Double.NaN", "1 / 0.0", "-1e300", "Integer.MIN_VALUE", "-3e6", "5e4", "0"})
    void anyPositionIsShownOrRefused(String number) {
        drawAll(playing(slide("double n = %s; return new SlideResult(new Vec(n, n), n < 0, n == 0);".formatted(number)))
                .play(120, Key.RIGHT)
                .frame);
    }

    @Test
    void anEndlessLoopIsAFaultOfEachTick() {
        Session session = playing(slide("while (true) {}")).play(3);
        drawAll(session.frame);
        assertThat(session.events)
                .filteredOn(event -> event.what().key().equals(Event.FAULT))
                .hasSize(3);
    }

    private static String slide(String body) {
        return "class A { static SlideResult slide(Box box, Vec move, TileLevel level) { " + body + " } }";
    }

    private static Session playing(String source) {
        Session session = new Session("");
        session.frame = Frame.first(
                GapsGame.GAME, Implementations.OURS.with(Exercises.compiled(SLIDE, source)), Setup.DEFAULTS);
        return session;
    }

    private static void drawAll(Frame<GapsState> frame) {
        StrictSurface.check(frame.picture(frame.setup()));
        for (Topic<?, ?> topic : List.<Topic<?, ?>>of(SLIDE, GapTopic.TOPIC)) {
            Run run = frame.implementations()
                    .run(topic, frame.shown(topic).orElseThrow().setup());
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
            assertThat(Language.JA.say(run.summary())).isNotBlank();
        }
    }
}
