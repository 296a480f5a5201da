package glassroom.chapters.blocks.bag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.chapters.rain.Painted;
import glassroom.cli.Console;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.text.BadInput;
import glassroom.text.Language;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BagTopicTest {
    private static final BagTopic TOPIC = BagTopic.TOPIC;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            items=ABC picks=0,0 | BCA
            items=IJLOSTZ picks=5,0,4,1,1,0 | LZOJSIT
            items=IJLOSTZ picks=0,3,3,1,0,0 | SLZJTOI
            items=IJLOSTZ picks=4,3,3,3,2,1 | IJLZTOS
            items=ABC picks=1,1,0 --pitfall no-bag | BBA
            items=a | A
            """)
    void picksGiveTheirOrder(String settings, String order) {
        assertThat(Console.result("explain bag " + settings).get("order").asText())
                .isEqualTo(order);
    }

    @Test
    void theSentenceTellsThisShuffleFromTheCommonestOrder() {
        Setup naive = TOPIC.read("items=ABC picks=1,2,2 view=counts").with(BagSettings.NAIVE_SHUFFLE, true);
        assertThat(Language.EN.say(TOPIC.run(naive).summary()))
                .startsWith("This shuffle gave BCA. Over all runs of picks, ACB comes most");
    }

    @Test
    void theSentenceDoesNotCountTheRepeats() {
        Setup noBag = TOPIC.read("items=ABCD picks=0,0,1,1").with(BagSettings.NO_BAG, true);
        assertThat(Language.EN.say(TOPIC.run(noBag).summary()))
                .isEqualTo("The order is AABB, in which repeats take the place of missing items.");
    }

    @Test
    void theNaiveShuffleSharesItsRunsUnequally() {
        assertThat(Console.result("explain bag items=ABC").get("counts")).hasToString("[1,1,1,1,1,1]");
        assertThat(Console.result("explain bag items=ABC --pitfall naive-shuffle")
                        .get("counts"))
                .hasToString("[4,5,5,5,4,4]");
    }

    @Property(seed = "1", tries = 100)
    void noWaitIsLongerThanTwelve(@ForAll int seed) {
        String dealt = IntStream.rangeClosed(1, 20)
                .mapToObj(round ->
                        Calls.reference(TOPIC, BagInput.ofPieces(seed, round)).order())
                .collect(Collectors.joining());

        assertThat(WaitFigure.Wait.longest(dealt, 'I').length()).isBetween(6, 12);
    }

    @Test
    void aWaitCountsTheItemsBetween() {
        assertThat(WaitFigure.Wait.longest("IJLIOSTZIJ", 'I')).isEqualTo(new WaitFigure.Wait(4, 4));
    }

    @Test
    void aDraggedPickStaysInItsRangeAndLeavesTheOthers() {
        Setup setup = TOPIC.read("items=ABCD picks=1,0,0");
        Setup dragged = TOPIC.edit(setup, new Gesture.Drag(BagPainter.handle(1), new Vec(99, 0)));

        assertThat(dragged.get(BagSettings.PICKS)).containsExactly(1, 2, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "items=AAB",
                "items=A1",
                "items=ABCDEFGHI",
                "items=ABC picks=3",
                "picks=-1",
                "items=AB picks=0,0,0"
            })
    void badSettingsAreRefused(String settings) {
        assertThatThrownBy(() -> TOPIC.complete(TOPIC.read(settings))).isInstanceOf(BadInput.class);
    }

    @Test
    void thePicksAreNotPaintedWhileOneIsAsked() {
        Run run = TOPIC.run(TOPIC.read("items=ABCDE"));
        Question question = run.questions(run.size() - 1).get(0);
        Picture end = run.picture(run.size() - 1).apply(1);

        assertThat(Painted.texts(question.hiding().apply(end))).noneMatch(text -> text.startsWith("j ="));
        assertThat(Painted.texts(question.revealing().apply(end)))
                .contains("j = " + Language.EN.say(question.form().answer()));
    }
}
