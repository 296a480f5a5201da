package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSetups.example;
import static glassroom.chapters.room.path.PathSetups.painted;
import static glassroom.chapters.room.path.PathSetups.setup;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.search.fast.SearchKind;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.picture.Picture;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PathQuestionsTest {
    private static Question asked(Run run, int step, Level level) {
        return run.questions(step).stream()
                .filter(question -> question.level() == level)
                .findFirst()
                .orElseThrow();
    }

    private static String hint(Question question, Reply reply) {
        return question.form().judge(reply).map(Language.EN::say).orElse("right");
    }

    @ParameterizedTest
    @EnumSource(SearchKind.class)
    void everySearchAsksAtEveryLevelAndOffersTheCellReallyTaken(SearchKind kind) {
        Set<Level> levels = EnumSet.noneOf(Level.class);
        for (int seed = 0; seed < 30; seed++) {
            Run run = TOPIC.run(TOPIC.complete(TOPIC.problem(new Dice(seed)).with(PathSettings.ALGORITHM, kind)));
            for (int step = 0; step < run.size(); step++) {
                for (Question question : run.questions(step)) {
                    levels.add(question.level());
                    if (question.level() == Level.READ) {
                        Text taken = Text.plain(run.step(step + 1).values().get("current", Cell.class));
                        assertThat(((Choice) question.form()).options())
                                .hasSizeBetween(2, Choice.MOST_OPTIONS)
                                .anyMatch(option ->
                                        option.isRight() && option.name().equals(taken));
                    }
                    assertThat(Language.EN.say(question.prompt())).hasSizeLessThanOrEqualTo(130);
                    assertThat(Language.EN.say(question.explanation())).hasSizeLessThanOrEqualTo(170);
                }
            }
        }
        assertThat(levels).containsExactly(Level.values());
    }

    @Test
    void aCellThatTiesIsRightToo() {
        Run run = TOPIC.run(example("room"));
        assertThat(Language.EN.say(
                        asked(run, run.strides()[2], Level.READ).form().answer()))
                .contains("(7, 4)", "(7, 6)");
    }

    @ParameterizedTest
    @CsvSource({"2, 2.4, 2.8, as diagonal", "3, 2.4, 3.0, adds the columns"})
    void aHiddenScoreIsNotPaintedAndASlipIsNamed(int stride, double right, double slip, String words) {
        Run run = TOPIC.run(setup("grid=......./.....#./.....#./....... from=1,1 to=6,2"));
        int step = run.strides()[stride];
        Question question = asked(run, step, Level.WORK_OUT);
        Picture picture = run.picture(step).apply(1);
        assertThat(hint(question, new Reply.Typed(right))).isEqualTo("right");
        assertThat(hint(question, new Reply.Typed(slip))).contains(words);
        assertThat(painted(picture, 900, 600)).contains(String.valueOf(right));
        assertThat(painted(QuestionPicture.printed(question, picture), 900, 600))
                .contains("?")
                .noneMatch(text -> text.startsWith(String.valueOf(right)));
    }

    @Test
    void aParentIsAskedAboutBeforeItChanges() {
        Run run = TOPIC.run(example("new-parent"));
        Question question = asked(run, run.strides()[3] + 2, Level.REASON);
        assertThat(Language.EN.say(question.form().answer())).isEqualTo("A: Yes, it is cheaper");
        assertThat(Language.EN.say(question.explanation()))
                .contains("1.00 + 1.00 = 2.00", "beats 2.83", "from (1, 1) to (1, 0)");
    }

    @Test
    void aComparisonAsksHowItWillEnd() {
        Run run = TOPIC.run(example("pocket"));
        assertThat(Stream.of(0, 1)
                        .map(stride -> asked(run, run.strides()[stride], Level.REASON)
                                .form()
                                .answer())
                        .map(Language.EN::say))
                .containsExactly("B: Greedy", "A: A*");
    }

    @Test
    void problemsAskNoTrivialSumAndChangeAParentAboutAsOftenAsNot() {
        for (int seed = 0; seed < 30; seed++) {
            Run run = TOPIC.run(TOPIC.complete(TOPIC.problem(new Dice(seed))));
            List<Question> all = IntStream.range(0, run.size())
                    .mapToObj(run::questions)
                    .flatMap(List::stream)
                    .toList();
            List<String> answers = all.stream()
                    .map(question -> Language.EN.say(question.form().answer()))
                    .toList();
            long changed =
                    answers.stream().filter(answer -> answer.contains("Yes")).count();
            long kept = answers.stream().filter(answer -> answer.contains("No")).count();

            assertThat(changed).isPositive().isBetween(kept - 1, kept + 1);
            assertThat(all.stream().map(question -> Language.EN.say(question.prompt())))
                    .anyMatch(prompt -> prompt.startsWith("What is h"))
                    .noneMatch(prompt -> prompt.contains("whose g is 0.00"));
        }
    }

    @Test
    void anFThatLeavesOutHIsNamed() {
        Run run = TOPIC.run(setup("grid=......../......../......../........ from=0,1 to=7,1"));
        Question question = asked(run, run.strides()[4], Level.WORK_OUT);

        assertThat(Language.EN.say(question.prompt())).contains("Find its f");
        assertThat(hint(question, new Reply.Typed(4.4))).contains("That is its g");
    }
}
