package glassroom.chapters.blocks.lines;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Language;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinesQuestionsTest {
    private static final Topic<?, ?> TOPIC = LinesTopic.TOPIC;

    /** Rows 15, 17 and 18 are full. */
    private static final Setup SETUP =
            TOPIC.read("board=##......../##########/####.#####/##########/##########/.#########");

    private static List<Question> asked(Setup setup) {
        Run run = TOPIC.run(setup);
        return IntStream.range(0, run.size())
                .boxed()
                .flatMap(step -> run.questions(step).stream())
                .toList();
    }

    private static String hint(Question question, int typed) {
        return Language.EN.say(question.form().judge(new Reply.Typed(typed)).orElseThrow());
    }

    @Test
    void asksForTheFullRowsALandingTheTestsOfARowAndAHastyScore() {
        assertThat(asked(SETUP))
                .extracting(question -> Language.EN.say(question.form().answer()))
                .containsExactly("3", "18", "3", "200");
    }

    @Test
    void eachSlipIsNamed() {
        List<Question> questions = asked(SETUP);

        assertThat(hint(questions.get(0), 5)).contains("Nine blocks");
        assertThat(hint(questions.get(1), 19)).contains("above it");
        assertThat(hint(questions.get(1), 14)).contains("grow downwards");
        assertThat(hint(questions.get(2), 1)).contains("not been tested");
        assertThat(hint(questions.get(3), 300)).contains("touch");
    }

    @Test
    void underAPitfallOnlyThePictureIsAskedAbout() {
        assertThat(asked(SETUP.with(LinesSettings.SKIP_AFTER_CLEAR, true)))
                .extracting(Question::level)
                .containsExactly(Level.READ);
    }

    @Test
    void theBuggyScansQuestionDoesNotShowTheRightScansScore() {
        Run run = TOPIC.run(SETUP);
        Picture picture = QuestionPicture.printed(
                asked(SETUP).get(3), run.picture(run.size() - 1).apply(1));

        assertThat(StrictSurface.check(picture).texts())
                .isNotEmpty()
                .noneMatch(text -> text.text().contains("300"));
    }
}
