package glassroom.chapters.gaps.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.gaps.SlideResult;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.paint.Layout;
import glassroom.text.BadInput;
import glassroom.text.Language;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlideTopicTest {
    private static final SlideTopic SLIDE = SlideTopic.TOPIC;
    private static final String ROOM = "grid=######/#....#/#....#/#..#.#/###### at=60.5,60.25 ";

    private static SlideResult result(Setup setup) {
        return Calls.under(setup).answer(SLIDE, SLIDE.input(setup));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "grid=..#... at=16,16 size=24,24 move=128,0 | 52 | 16 | true | false",
                "grid=....../###### at=20,10 move=120,30 | 140 | 16 | false | true",
                ROOM + "move=-76,2 | 44 | 62.25 | true | false",
                ROOM + "move=-64,-35 | 44 | 48 | true | true",
                ROOM + "move=50,19 | 110.5 | 79.25 | false | false",
                "grid=.#./.../### at=16,48 move=64,0 | 80 | 48 | false | false",
                "grid=./. decks=0,40,48,16 at=24,0 move=0,100 | 24 | 24 | false | true",
                "grid=./. decks=0,40,48,16 at=24,100 move=0,-100 | 24 | 0 | false | false"
            })
    void itEndsWhereTheTilesLetIt(String typed, double x, double y, boolean stoppedX, boolean stoppedY) {
        SlideResult result = result(SLIDE.read(typed));
        assertThat(result.position().distanceTo(new Vec(x, y))).isLessThan(1e-9);
        assertThat(List.of(result.stoppedX(), result.stoppedY())).containsExactly(stoppedX, stoppedY);
    }

    @Test
    void testingOnlyTheEndMissesAThinWall() {
        Setup setup = SLIDE.read("grid=..#... at=16,16 size=24,24 move=128,0");
        assertThat(result(setup.with(SlideSettings.END_ONLY, true)).position()).isEqualTo(new Vec(144, 16));
    }

    @Test
    void stoppingDeadEndsAtTheContact() {
        assertThat(result(Setup.DEFAULTS.with(SlideSettings.STOP_DEAD, true)).position())
                .isEqualTo(new Vec(116, 48));
    }

    @Property(tries = 500, seed = "3")
    void aFreeAxisMakesItsWholeMoveAndAStoppedOneFallsShortOutsideEveryTile(@ForAll int seed) {
        SlideInput input = new SlideJudge().randomCase(new Dice(seed).roll());
        SlideResult result = BoxMover.REFERENCE.slide(input);
        Vec lost = input.at().plus(input.move()).minus(result.position());
        assertThat(lost.x() * Math.signum(input.move().x()) > 1e-9).isEqualTo(result.stoppedX());
        assertThat(lost.y() * Math.signum(input.move().y()) > 1e-9).isEqualTo(result.stoppedY());
        assertThat(TileCollisions.blocks(input.level(), input.boxAt(result.position())))
                .isFalse();
    }

    @Test
    void aBodyWithNoSizeIsRefused() {
        assertThatThrownBy(() -> SLIDE.complete(SLIDE.read("size=0,32"))).isInstanceOf(BadInput.class);
    }

    @Test
    void draggingOneEndOfTheMoveLeavesTheOther() {
        Setup moved = SLIDE.edit(Setup.DEFAULTS, new Gesture.Drag(SlideHandles.BODY, new Vec(50, 40)));
        assertThat(moved.get(SlideSettings.AT)).isEqualTo(new Vec(50, 40));
        assertThat(moved.get(SlideSettings.MOVE)).isEqualTo(new Vec(126, 36));
        Setup aimed = SLIDE.edit(SLIDE.read("magnify=20"), new Gesture.Drag(SlideHandles.TIP, new Vec(96, 30)));
        assertThat(aimed.get(SlideSettings.MOVE)).isEqualTo(new Vec(2, 0.5));
    }

    @Test
    void aValueToWorkOutIsNotPainted() {
        Run run = SLIDE.run(SLIDE.read("at=36,24 move=100,45"));
        Map.of(1, "0.8", 3, "9").forEach((step, hidden) -> {
            Question question = run.questions(step).get(0);
            assertThat(((NumberEntry) question.form()).right()).isCloseTo(Double.parseDouble(hidden), within(1e-9));
            Layout layout = StrictSurface.check(
                    question.hiding().apply(run.picture(step).apply(1)));
            assertThat(layout.texts())
                    .isNotEmpty()
                    .noneMatch(text -> text.text().contains(hidden));
        });
    }

    @Test
    void theStartHasAKnobThatMovesTheBody() {
        Run run = SLIDE.run(Setup.DEFAULTS);
        Vec to = new Vec(50, 40);

        assertThat(run.picture(run.size() - 1).apply(1).panels().get(0).handles())
                .anyMatch(handle -> handle.kind() == Handle.Kind.KNOB
                        && handle.area().centre().equals(new Vec(56, 20)));
        assertThat(SLIDE.edit(Setup.DEFAULTS, new Gesture.Drag(SlideHandles.START, to))
                        .get(SlideSettings.AT))
                .isEqualTo(to);
    }

    @Test
    void whatRemainsKeepsItsSignAndTheEndIsToldOnce() {
        Run run = SLIDE.run(SLIDE.read("move=106,-1"));

        assertThat(StrictSurface.check(run.picture(run.size() - 1).apply(1)).texts())
                .anyMatch(text -> text.text().endsWith("-1 × (1 − 0.57) = -0.43"));
        assertThat(Language.EN.say(run.summary())).endsWith("(116, 19), with only x stopped.");
        assertThat(Language.EN.say(SLIDE.narrate(run.step(run.size() - 1)))).doesNotContain("116");
    }

    @Test
    void stoppingDeadSaysThatTheFreeAxisFellShort() {
        Setup landing = SLIDE.read("grid=....../###### at=20,10 move=120,30").with(SlideSettings.STOP_DEAD, true);

        assertThat(Language.EN.say(SLIDE.run(landing).summary())).endsWith("y stopped, and x cut short too.");
    }
}
