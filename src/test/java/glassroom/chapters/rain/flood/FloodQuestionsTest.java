package glassroom.chapters.rain.flood;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.rain.Flood.Label;
import glassroom.chapters.rain.Painted;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.AnswerForm;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.Reply;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloodQuestionsTest {
    private static final String FORK = "S3,T,P3/R,P,R";

    @Test
    void theNextWetTileFollowsTheOrderOfSides() {
        Run run = run(FORK);
        Choice choice =
                (Choice) Painted.question(run, secondTake(run), Level.READ).form();
        assertThat(Language.EN.say(choice.answer())).isEqualTo("A: (2, 0)");
        assertThat(choice.judge(new Reply.Chosen(1))).contains(Text.of("flood.ask.next.late"));
        assertThat(choice.judge(new Reply.Chosen(2))).contains(Text.of("flood.ask.next.seen"));
    }

    @Test
    void anAndIsAskedBeforeItsCardShowsIt() {
        Run run = run(FORK);
        assertThat(Painted.question(run, secondTake(run), Level.WORK_OUT).form().solution())
                .isEqualTo(new Reply.Typed(2));
        assertThat(Painted.asking(run, secondTake(run), Level.WORK_OUT)).noneMatch(text -> text.contains("&"));
    }

    @Test
    void aDistanceFollowsThePipesAndIsNotPainted() {
        Run run = run("S,R,P2/I,R,I/L3,I1,L2");
        AnswerForm form = Painted.question(run, 0, Level.WORK_OUT).form();
        assertThat(form.solution()).isEqualTo(new Reply.Typed(6));
        assertThat(form.judge(new Reply.Typed(2))).contains(Text.of("flood.ask.distance.direct"));
        assertThat(Painted.asking(run, 0, Level.WORK_OUT)).doesNotContain("6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"S3,I1,I,P3|repair|(2, 0)", "S3,T,L1,R/R,L3,T2,P3|spare|(2, 0)"})
    void theEndAsksAboutAPipeWithoutPointingAtIt(String board, String kind, String pipe) {
        Run run = run(board);
        Question question = Painted.question(run, run.size() - 1, Level.REASON);
        assertThat(question.prompt()).isEqualTo(Text.of("flood.ask." + kind));
        assertThat(Language.EN.say(question.form().answer())).endsWith(pipe);
        assertThat(Painted.asking(run, run.size() - 1, Level.REASON)).noneMatch(text -> text.contains("next"));
    }

    @Test
    void theLegendNamesTheQueueOnlyWhileThereIsOne() {
        Run run = run(FORK);
        assertThat(Painted.texts(run.picture(0).apply(1))).contains("queue").doesNotContain("tile", "next");
        assertThat(Painted.texts(run.picture(run.size() - 1).apply(1))).doesNotContain("queue");
    }

    private static Run run(String board) {
        return FloodTopic.TOPIC.run(FloodTopic.TOPIC.read("board=" + board));
    }

    private static int secondTake(Run run) {
        return IntStream.range(0, run.size())
                .filter(index -> run.step(index).is(Label.TAKE))
                .toArray()[1];
    }
}
