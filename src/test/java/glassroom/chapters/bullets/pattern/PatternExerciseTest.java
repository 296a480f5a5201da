package glassroom.chapters.bullets.pattern;

import static glassroom.chapters.bullets.pattern.PatternTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.bullets.game.BulletsGame;
import glassroom.chapters.bullets.game.BulletsSettings;
import glassroom.chapters.bullets.game.BulletsState;
import glassroom.chapters.bullets.game.Volley;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.contract.Exercises;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Event;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Shape;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternExerciseTest {
    private static final String SANDBOX = "mode=sandbox";
    private static final String FIGHT = "startScreen=false";

    private final List<Event> events = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {SANDBOX + " lasers=3", FIGHT + " wave=lasers"})
    void itTakesThePlaceOfTheEmittersFireUntilItIsSwitchedOff(String settings) {
        Frame<BulletsState> silent = played(start(pattern(""), settings), 100);
        assertThat(bullets(silent)).isZero();
        assertThat(silent.state().emitter().lasers()).isEmpty();
        assertThat(events).isEmpty();
        assertThat(bullets(played(silent.after(new Input.Code(Implementations.OURS), events::add), 60)))
                .isPositive();
    }

    @Test
    void anAimedShotHitsTheShip() {
        Implementations own = pattern("if (tick == 0) shots.add(new Shot(ship.minus(emitter).heading(), 5));");
        assertThat(played(start(own, FIGHT), 90).state().score().hits()).isEqualTo(1);
    }

    @Test
    void theDiagramShowsTheBulletsWhereTheGameHasThem() {
        Implementations own = Implementations.OURS.with(Exercises.compiled(TOPIC, Exercises.starter(TOPIC)));
        Frame<BulletsState> before = played(start(own, SANDBOX), 100);
        Setup next = played(before, 1).shown(TOPIC).orElseThrow().setup();
        List<Vec> inGame = discs(before.picture(before.setup()));
        assertThat(inGame).hasSizeGreaterThan(90);
        assertThat(discs(own.run(TOPIC, next).picture(0).apply(1))).containsExactlyInAnyOrderElementsOf(inGame);
    }

    @Test
    void aClickedBulletOpensTheCallThatFiredIt() {
        Frame<BulletsState> frame = played(start(pattern("if (tick == 7) shots.add(new Shot(0, 2));"), SANDBOX), 57);
        Vec bullet = new Vec(400, 240);
        Why why = frame.inspect(bullet, TOPIC).orElseThrow();
        assertThat(TOPIC.input(why.setup()).tick()).isEqualTo(7);
        assertThat(frame.inspect(bullet, HitTopic.TOPIC).orElseThrow().topic()).isSameAs(HitTopic.TOPIC);
    }

    @Test
    void theDiagramFollowsTheLatestShotAndAfterASecondOfSilenceEveryTick() {
        Frame<BulletsState> frame = played(start(pattern("if (tick == 7) shots.add(new Shot(0, 1));"), SANDBOX), 50);
        assertThat(followedTick(frame)).isEqualTo(7);
        assertThat(followedTick(played(frame, 50))).isEqualTo(99);
    }

    @Test
    void shotsInATickAndBulletsInFlightAreLimited() {
        Implementations own = pattern("for (int i = 0; i < 250; i++) shots.add(new Shot(i, 0.1));");
        assertThat(bullets(played(start(own, SANDBOX), 1))).isEqualTo(100);
        Frame<BulletsState> full = played(start(own, SANDBOX), 100);
        assertThat(bullets(full)).isEqualTo(4000);
        assertThat(full.state().emitter().isFull()).isTrue();
        assertThat(Language.EN.say(own.run(TOPIC, Setup.DEFAULTS).summary()))
                .startsWith("Tick 120 fires 100 shots. Left out: 150.");
    }

    @Test
    void nearTheLimitARingIsFiredWholeOrNotAtAll() {
        Implementations own = pattern("for (int i = 0; i < 90; i++) shots.add(new Shot(4 * i, 0.1));");
        assertThat(bullets(played(start(own, SANDBOX), 100))).isEqualTo(44 * 90);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shots = null;",
                "shots.add(null);",
                "shots.add(new Shot(0, 1, null, null));",
                "shots.add(new Shot(0 / 0.0, 1)); shots.add(new Shot(1, 0 / 0.0)); shots.add(new Shot(1 / 0.0, 1));",
                "shots.add(new Shot(1e300, 1e300)); shots.add(new Shot(-1e300, -1 / 0.0));",
                "shots.add(new Shot(Integer.MIN_VALUE, 0)); shots.add(new Shot(90, Double.MIN_VALUE));",
                "if (tick % 60 == 0) shots = Collections.nCopies(1_000_000, new Shot(0, 1));",
                "for (Size s : Size.values()) for (Colour c : Colour.values()) shots.add(new Shot(tick, 0.2, s, c));",
                "while (tick % 60 == 0) {}"
            })
    void wildAnswersBreakNeitherTheGameNorTheDiagram(String body) {
        Implementations own = pattern(body);
        Frame<BulletsState> frame = played(start(own, FIGHT), 240);
        assertThat(frame.state().emitter().volleys().stream()
                        .mapToInt(Volley::size)
                        .sum())
                .isLessThanOrEqualTo(4000);
        StrictSurface.check(frame.picture(frame.setup()));
        for (String tick : List.of("tick=120", "tick=121")) {
            Run run = own.run(TOPIC, TOPIC.read(tick));
            StrictSurface.check(run.picture(run.size() - 1).apply(1));
            assertThat(Language.JA.say(run.summary())).isNotBlank();
        }
    }

    private static Implementations pattern(String body) {
        return Implementations.OURS.with(Exercises.compiled(TOPIC, """
                class MyPattern {
                    static List<Shot> fire(int tick, Vec emitter, Vec ship) {
                        List<Shot> shots = new ArrayList<>();
                        %s
                        return shots;
                    }
                }
                """.formatted(body)));
    }

    private static Frame<BulletsState> start(Implementations implementations, String settings) {
        return Frame.first(BulletsGame.GAME, implementations, BulletsGame.GAME.read(settings));
    }

    private Frame<BulletsState> played(Frame<BulletsState> from, int ticks) {
        Frame<BulletsState> frame = from;
        for (int tick = 0; tick < ticks; tick++) {
            frame = frame.next(events::add);
        }
        return frame;
    }

    private static int bullets(Frame<BulletsState> frame) {
        return frame.state().emitter().bullets(frame.state().clock());
    }

    private static int followedTick(Frame<BulletsState> frame) {
        return TOPIC.input(frame.shown(TOPIC).orElseThrow().setup()).tick();
    }

    /** Those inside the field. */
    private static List<Vec> discs(Picture picture) {
        List<Vec> places = new ArrayList<>();
        for (Shape shape : picture.panels().get(0).shapes()) {
            if (shape instanceof Shape.Discs discs) {
                discs.source().accept((x, y, kind) -> places.add(new Vec(x, y)));
            }
        }
        return places.stream().filter(BulletsSettings.FIELD::contains).toList();
    }
}
