package glassroom.chapters.gaps.gap;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GapQuestionsTest {
    private static final GapTopic TOPIC = GapTopic.TOPIC;
    private static final String LEFTWARD = "jumpSpeed=-360 at=172,112 direction=-1";

    private static Run run(String assignments) {
        return TOPIC.run(TOPIC.complete(TOPIC.read(assignments)));
    }

    private static int step(Run run, String label) {
        return IntStream.range(0, run.size())
                .filter(index -> run.step(index).label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static Question asked(Run run, String label, Level level) {
        return run.questions(step(run, label)).stream()
                .filter(question -> question.level() == level)
                .findFirst()
                .orElseThrow();
    }

    private static String painted(Picture picture) {
        RenderOptions look = new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM);
        return new Painter(new StrictSurface())
                .paint(picture, new Box(0, 0, 560, 400), look, null).texts().stream()
                        .map(text -> text.text())
                        .collect(Collectors.joining("|"));
    }

    private static String hint(Question question, Reply reply) {
        return question.form().judge(reply).map(Language.EN::say).orElse("right");
    }

    @ParameterizedTest
    @CsvSource({"heading, 156, 188, other side", "gap, 48, 24, as far as the top"})
    void aValueToWorkOutIsHiddenUntilItIsAnswered(String label, int right, int slip, String hint) {
        Run run = run(LEFTWARD);
        Question question = asked(run, label, Level.WORK_OUT);
        Picture picture = run.picture(step(run, label)).apply(1);
        Attempt attempt = new Attempt(question);

        assertThat(hint(question, new Reply.Typed(right))).isEqualTo("right");
        assertThat(hint(question, new Reply.Typed(slip))).contains(hint);
        assertThat(painted(QuestionPicture.of(attempt, picture))).doesNotContain("" + right);
        assertThat(painted(QuestionPicture.of(attempt.givingUp(), picture))).contains("" + right);
    }

    @Test
    void aPlacedRayIsJudgedByTheJumpThatItLeadsTo() {
        // The run-up starts at x = 224, heading left.
        Question question = asked(run(LEFTWARD), "jump", Level.REASON);
        assertThat(hint(question, new Reply.Placed(new Vec(208, 112)))).isEqualTo("right");
        assertThat(hint(question, new Reply.Placed(new Vec(184, 112)))).contains("too soon");
        assertThat(hint(question, new Reply.Placed(new Vec(244, 112)))).contains("leaves the floor");
    }

    @Test
    void theRaysAnswerFollowsItsMask() {
        String floor = "at=50,112 grid=" + GapSettings.floor("##22222###");
        assertThat(asked(run(floor), "aim", Level.READ).form().solution()).isEqualTo(new Reply.Chosen(1));
        assertThat(asked(run(floor + " mask=3"), "aim", Level.READ).form().solution())
                .isEqualTo(new Reply.Chosen(0));
    }

    @Test
    void theVerdictIsTheDifferenceOfTheTwoDistancesOnShow() {
        Run run = run(LEFTWARD);
        assertThat(painted(run.picture(run.size() - 1).apply(1)))
                .contains("no floor", "reach 48.0 px", "needs 32.0 px", "clears it by 16 px");
    }

    @Test
    void theRaysPlaceCanBeWorkedOutOnPaper() {
        Run run = run(LEFTWARD);
        Question question = asked(run, "jump", Level.REASON);

        assertThat(painted(QuestionPicture.printed(question, run.picture(0).apply(1))))
                .contains("ray", "body 24 px", "gap 32 px");
        assertThat(Language.EN.say(question.explanation())).contains("48 + 12 − 32 = 28 px");
    }
}
