package glassroom.chapters.rain.flood;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.Run;
import glassroom.lesson.quiz.Question;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FloodExercisesTest {
    private static final String CROSSROADS = "board=R,S,R/P1,X,I/R,P,R";

    @Test
    void eachNeighbourIsAnAnswerOnThePictureWithItsOwnReason() {
        List<Question.Answer> answers = questions(CROSSROADS).get(1).answers();

        assertThat(answers)
                .extracting(answer -> Language.EN.say(answer.reason()))
                .containsExactly(
                        "Both sides are open, but (1, 0) is visited already.",
                        "(1, 1) is open on side E, but (2, 1) is closed on side W: the water stops.",
                        "(1, 1) is open on side S and (1, 2) on side N: neither AND is 0, so water crosses.",
                        "Water does reach (0, 1), but the side toward (1, 2) is tried first.",
                        "Water crosses to (1, 2), which joins the queue.");
        assertThat(answers).extracting(Question.Answer::right).containsExactly(false, false, true, false, false);
        assertThat(answers.subList(0, 4)).allMatch(answer -> answer.area() != null);
    }

    @Test
    void aDeadEndWetsNothing() {
        assertThat(questions(CROSSROADS).get(2).answers())
                .filteredOn(Question.Answer::right)
                .extracting(Question.Answer::name)
                .containsExactly(Text.of("flood.ask.none"));
    }

    private static List<Question> questions(String board) {
        Run run = FloodTopic.TOPIC.run(FloodTopic.TOPIC.read(board));
        return IntStream.range(0, run.size())
                .mapToObj(run::question)
                .flatMap(Optional::stream)
                .toList();
    }
}
