package glassroom.chapters.blocks.rotate;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Example;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RotateQuestionsTest {
    private static final Topic<?, ?> TOPIC = RotateTopic.TOPIC;
    private static final int FIRST_MIRRORING = 1;
    private static final int OFFSETS = 3;

    private static Run run(String assignments) {
        return TOPIC.run(TOPIC.read(assignments));
    }

    private static String hint(Question question, Reply reply) {
        return Language.EN.say(question.form().judge(reply).orElseThrow());
    }

    private static Layout painted(Picture picture) {
        return new Painter(new StrictSurface())
                .paint(picture, new Box(0, 0, 560, 400), new RenderOptions(Theme.LIGHT, Language.EN, 13), null);
    }

    @Test
    void aBlockIsPlacedInAMatrixThatIsStillEmpty() {
        Run run = run("piece=T at=3,9");
        Question question = run.questions(FIRST_MIRRORING).get(0);

        assertThat(question.form().solution()).isEqualTo(new Reply.Placed(MirrorFigure.centre(2, 3, new Cell(2, 1))));
        assertThat(hint(question, new Reply.Placed(MirrorFigure.centre(2, 3, new Cell(0, 1)))))
                .contains("it has now");
        assertThat(painted(run.picture(FIRST_MIRRORING).apply(1)).texts())
                .filteredOn(text -> text.text().equals("4"))
                .hasSize(2);
    }

    @Test
    void aPieceInMidAirIsNotAskedAboutWalls() {
        assertThat(run("piece=T at=3,5").questions(OFFSETS)).isEmpty();
    }

    @Test
    void cellsInAWallCountAsBlocked() {
        Question question = run("piece=I state=3 at=8,9").questions(OFFSETS).get(0);

        assertThat(question.form().solution()).isEqualTo(new Reply.Typed(2));
        assertThat(hint(question, new Reply.Typed(0))).contains("walls");
    }

    @Test
    void theWinningOffsetIsAskedBeforeAnyVerdictIsPainted() {
        Run run = run("piece=L state=3 at=8,11");
        Question question = run.questions(OFFSETS).get(1);

        assertThat(Language.EN.say(question.form().answer())).isEqualTo("C: (-1, 0)");
        assertThat(hint(question, new Reply.Chosen(0))).contains("(10, ");
        assertThat(hint(question, new Reply.Chosen(4))).contains("first offset that fits");
        assertThat(painted(run.picture(OFFSETS).apply(1)).texts())
                .extracting(Layout.PaintedText::text)
                .contains("(-1, 0)")
                .doesNotContain("fits", "blocked");
    }

    @Test
    void everyOptionIsRightInSomeProblem() {
        assertThat(IntStream.range(0, 60)
                        .mapToObj(seed -> TOPIC.run(TOPIC.problem(new Dice(seed)))
                                .questions(OFFSETS)
                                .get(1))
                        .map(question -> question.form().solution())
                        .distinct())
                .hasSize(Choice.MOST_OPTIONS);
    }

    @Test
    void everyExampleHasLargeCellsAtEveryStep() {
        for (Example example : TOPIC.examples()) {
            Run run = TOPIC.run(example.setup(TOPIC));
            for (int step = 0; step < run.size(); step++) {
                assertThat(painted(run.picture(step).apply(1))
                                .viewports()
                                .get(0)
                                .scale())
                        .isGreaterThan(30);
            }
        }
    }
}
