package glassroom.chapters.room.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.chapters.room.game.RoomGame;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.paint.Layout;
import glassroom.playback.recording.Frame;
import glassroom.text.Language;
import glassroom.trace.Step;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnTopicTest {
    private static final TurnTopic TOPIC = TurnTopic.TOPIC;

    @ParameterizedTest
    @CsvSource({
        "from=350 to=10, 353.3°",
        "from=0 to=160 weight=0, 0°",
        "from=-10 to=-170 weight=0.25, 310°",
        "from=350 to=10 weight=0.5, 0°"
    })
    void theNewHeadingReadsTheSameEverywhere(String setup, String heading) {
        Run run = TOPIC.run(TOPIC.read(setup));
        int last = run.size() - 1;

        assertThat(Language.EN.say(run.summary())).contains("to " + heading);
        assertThat(Language.EN.say(TOPIC.narrate(run.step(last)))).endsWith(" " + heading + ".");
        assertThat(texts(run.picture(last).apply(1)))
                .anyMatch(text -> text.endsWith("次 " + heading))
                .anyMatch(text -> text.contains(" " + heading + " ("));
    }

    @Test
    void aSumShowsTheWholeTurnBetweenTheGamesHeadingAndTheDials() {
        assertThat(texts(TOPIC.run(TOPIC.read("from=-170 to=170")).picture(1).apply(1)))
                .contains("170° − 190° + 360° = 340°");
    }

    @Test
    void thePlotComesOnlyAtTheEndOfAComparison() {
        Run compared = TOPIC.run(TOPIC.read("compare=true"));
        assertThat(compared.picture(3).apply(1).panels()).hasSize(1);
        assertThat(texts(compared.picture(4).apply(1))).contains("30 Hz", "60 Hz", "144 Hz");
        assertThat(TOPIC.run(Setup.DEFAULTS).picture(4).apply(1).panels()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "linear, 30, 13.1687",
        "linear, 144, 17.7752",
        "exact, 30, 18.8876",
        "exact, 60, 18.8876",
        "exact, 144, 18.8876"
    })
    void onlyExactSmoothingLeavesTheSameGapAtEveryFrameRate(String smoothing, int frameRate, double left) {
        TurnInput turn = TOPIC.input(TOPIC.read("from=0 to=100 smoothing=" + smoothing + " frameRate=" + frameRate));
        for (int frame = 0; frame < frameRate / 6; frame++) {
            turn = turn.startingAt(Calls.reference(TOPIC, turn));
        }
        assertThat(100 - turn.from()).isCloseTo(left, within(1e-3));
    }

    @Test
    void theListingShowsOnlyTheSmoothingInUse() {
        assertThat(TOPIC.listing(Setup.DEFAULTS).text(Language.EN))
                .contains("weight = rate * dt")
                .doesNotContain("exp(", "moothing");
        assertThat(TOPIC.listing(TOPIC.read("smoothing=exact")).text(Language.EN))
                .contains("1 - Numbers.exp(-rate * dt)")
                .doesNotContain("weight = rate", "moothing");
    }

    @Test
    void theTipFollowsADragUnderExactSmoothing() {
        Setup dragged =
                TOPIC.edit(TOPIC.read("from=0 to=100 smoothing=exact"), new Gesture.Drag("weight", Vec.polar(80, 1)));
        assertThat(Calls.reference(TOPIC, TOPIC.input(dragged))).isBetween(79.5, 80.5);
    }

    @Test
    void theRoomTurnsByItsSmoothing() {
        Frame<?> frame = Frame.first(RoomGame.GAME, RoomGame.GAME.read("facing=90 smoothing=exact"))
                .next(event -> {});
        assertThat(frame.shown())
                .filteredOn(call -> call.topic().equals(TOPIC))
                .singleElement()
                .satisfies(call -> assertThat((Double) call.output()).isBetween(76.18, 76.19));
    }

    @Test
    void theHeadingToWorkOutIsNotPainted() {
        Run run = TOPIC.run(TOPIC.read("from=20 to=140 weight=0.25"));
        Picture asked = QuestionPicture.of(
                new Attempt(run.questions(3).get(0)), run.picture(3).apply(1));
        assertThat(texts(asked)).anyMatch(text -> text.contains("120°")).noneMatch(text -> text.contains("50"));
    }

    @Test
    void theTurnsSentenceGivesItsDegreesAsTheProduct() {
        Run run = TurnTopic.TOPIC.run(Setup.DEFAULTS);
        Step turn = run.step(run.lastStep(step -> step.label().equals("turn")));

        assertThat(Language.EN.say(TurnTopic.TOPIC.narrate(turn))).startsWith("The gap times the weight is ");
    }

    private static List<String> texts(Picture picture) {
        return StrictSurface.check(picture).texts().stream()
                .map(Layout.PaintedText::text)
                .toList();
    }
}
