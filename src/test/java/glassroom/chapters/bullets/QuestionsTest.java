package glassroom.chapters.bullets;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Shape;
import glassroom.picture.paint.Layout;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The chapter's questions, on cases that were worked by hand. */
class QuestionsTest {
    private record Asked(Question question, Picture picture) {
        static Asked of(String typed, String key) {
            return all(run(typed))
                    .filter(asked ->
                            ((Text.Message) asked.question.prompt()).key().endsWith(key))
                    .findFirst()
                    .orElseThrow();
        }

        static Stream<Asked> all(Run run) {
            return IntStream.range(0, run.size())
                    .boxed()
                    .flatMap(index -> run.questions(index).stream()
                            .map(question ->
                                    new Asked(question, run.picture(index).apply(1))));
        }

        String hint(Reply reply) {
            return question.form().judge(reply).map(Language.EN::say).orElse("right");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hit a=-12,9 ra=13 velocity=0,0 b=12,-9 rb=20       | ask.squared  | 900  | 252  | negative number
            hit a=-30,5 ra=4 velocity=40,0 b=0,0 rb=9          | ask.back     | 12   | 8    | subtracts the lengths
            hit a=-30,5 ra=4 velocity=40,0 b=0,0 rb=9          | ask.time     | 0.45 | 0.75 | when it is closest
            laser angle=36.8699 length=60 width=20 player=35,20 | ask.along   | 40   | 37   | pairs x with y
            laser angle=0 length=60 width=20 player=45,30      | ask.distance | 25   | 35   | adds the two legs
            aim count=5 arc=60                                 | ask.gap      | 15   | 12   | divides by the bullets
            aim to=90,0 count=3 arc=40                         | ask.first    | 340  | 20   | clockwise end
            aim to=80,-60 speed=15                             | ask.velocity | -9   | 12   | change in x
            """)
    void aValueIsHiddenAndItsSlipIsNamed(String typed, String key, double right, double slip, String hint) {
        Asked asked = Asked.of(typed, key);

        assertThat(asked.hint(new Reply.Typed(right))).isEqualTo("right");
        assertThat(asked.hint(new Reply.Typed(slip))).contains(hint);
        assertThat(numbers(QuestionPicture.printed(asked.question(), asked.picture())))
                .isNotEmpty()
                .doesNotContain(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hit a=-30,0 ra=4 velocity=60,0 b=0,5 rb=9  | ask.reverse | 0   | 15  | right
            hit a=-30,0 ra=4 velocity=60,0 b=0,5 rb=9  | ask.reverse | 20  | 11  | Still a hit
            hit a=-30,0 ra=4 velocity=60,0 b=0,5 rb=9  | ask.reverse | 0   | 19  | by too much
            hit a=-30,0 ra=4 velocity=60,0 b=0,20 rb=9 | ask.reverse | 0   | -11 | right
            hit a=-30,0 ra=4 velocity=60,0 b=0,20 rb=9 | ask.reverse | 0   | 2   | too deeply
            laser angle=0 player=0,20                  | ask.reverse | 61  | 23  | right
            laser angle=0 player=0,20                  | ask.reverse | 0   | 26  | Still a hit
            aim to=80,60                               | ask.ratio   | -20 | -15 | right
            aim to=80,60                               | ask.ratio   | 40  | 30  | so is the heading
            aim to=80,60                               | ask.ratio   | -80 | 60  | different there
            """)
    void aPlaceIsJudgedByTheCode(String typed, String key, double x, double y, String hint) {
        assertThat(Asked.of(typed, key).hint(new Reply.Placed(new Vec(x, y)))).contains(hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            laser angle=0 player=20,40  | ask.part    | A long side
            laser angle=90 player=5,70  | ask.part    | An end
            laser angle=0 player=-60,40 | ask.part    | A corner
            laser angle=0 player=20,40  | ask.slide   | stays
            laser angle=0 player=48,20  | ask.slide   | grows
            laser angle=0 player=-70,0  | ask.slide   | shrinks
            aim to=80,-60               | ask.quarter | 270° to 360°
            aim count=4                 | ask.more    | One flies
            aim count=5                 | ask.more    | All pass
            """)
    void aChoiceHasTheCodesAnswer(String typed, String key, String answer) {
        assertThat(Language.EN.say(Asked.of(typed, key).question().form().answer()))
                .contains(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit", "aim", "laser"})
    void everyProblemAsksEachLevelInWordsThatFit(String id) {
        Topic<?, ?> topic = Chapters.topic(id);
        for (int seed = 0; seed < 300; seed++) {
            List<Question> questions = Asked.all(topic.run(topic.complete(topic.problem(new Dice(seed)))))
                    .map(Asked::question)
                    .toList();

            assertThat(questions).extracting(Question::level).contains(Level.values());
            for (Question question : questions) {
                assertThat(Language.EN.say(question.prompt())).hasSizeLessThanOrEqualTo(130);
                assertThat(Language.EN.say(question.explanation())).hasSizeLessThanOrEqualTo(170);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit a=-12,9 ra=13 velocity=0,0 b=12,-9 rb=20", "laser angle=0 player=0,20"})
    void theOldVerdictGoesOnceTheShipIsPlaced(String typed) {
        Asked asked = Asked.of(typed, "ask.reverse");
        Picture answered = QuestionPicture.of(new Attempt(asked.question()).givingUp(), asked.picture());

        assertThat(answered.cards()).isEmpty();
        assertThat(StrictSurface.check(answered).texts())
                .extracting(Layout.PaintedText::text)
                .contains(Language.JA.say(Text.of("bullets.label.before")), Language.JA.say(Text.of("quiz.key.right")))
                .hasSize(3);
    }

    @Test
    void theProjectionIsWhatTheShownFiguresGive() {
        Asked asked = Asked.of("laser angle=-35 centre=0,0 player=46,10", "ask.along");

        assertThat(Language.EN.say(asked.question().explanation())).contains("= 32.0", "gets 31.9");
        assertThat(asked.hint(new Reply.Typed(32))).isEqualTo("right");
        assertThat(asked.hint(new Reply.Typed(31.9))).isEqualTo("right");
    }

    private static Run run(String typed) {
        String[] words = typed.split(" ", 2);
        Topic<?, ?> topic = Chapters.topic(words[0]);
        return topic.run(topic.complete(topic.read(words[1])));
    }

    private static List<Double> numbers(Picture picture) {
        return StrictSurface.check(picture).texts().stream()
                .flatMap(text ->
                        Pattern.compile("-?\\d+(\\.\\d+)?").matcher(text.text()).results())
                .map(number -> Double.valueOf(number.group()))
                .toList();
    }

    @Test
    void theTargetIsStillMarkedOnPaper() {
        Asked asked = Asked.of("aim to=80,-60 speed=15", "ask.velocity");

        assertThat(shapes(QuestionPicture.printed(asked.question(), asked.picture())))
                .anyMatch(shape -> shape instanceof Shape.Dot dot && dot.at().equals(new Vec(80, -60)));
    }

    @Test
    void theSweptBandWaitsForTheAnswer() {
        Asked asked = Asked.of("hit a=-30,5 ra=4 velocity=40,0 b=0,0 rb=9", "ask.course");
        Predicate<Shape> band =
                shape -> shape instanceof Shape.Polyline line && line.style().scales();

        assertThat(shapes(asked.picture())).anyMatch(band);
        assertThat(shapes(QuestionPicture.printed(asked.question(), asked.picture())))
                .noneMatch(band);
    }

    private static List<Shape> shapes(Picture picture) {
        return picture.panels().get(0).shapes();
    }
}
