package glassroom.chapters.rain.mask;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.rain.Side;
import glassroom.chapters.rain.Painted;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.AnswerForm;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Handle;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MaskTopicTest {
    private static final MaskTopic TOPIC = MaskTopic.TOPIC;

    @ParameterizedTest
    @EnumSource(Side.class)
    void aBitOnThePipeOpensOrClosesJustItsSide(Side side) {
        for (int mask = 0; mask <= MaskBits.ALL_SIDES; mask++) {
            Setup setup = TOPIC.setup(MaskInput.reaching(PipeTile.havingMask(mask)));
            Setup edited = TOPIC.edit(setup, new Gesture.Action(MaskEdits.side(side, 0)));
            assertThat(TOPIC.input(edited).end().mask()).isEqualTo(mask ^ side.bit());
            assertThat(buttons(edited, 0)).contains(MaskEdits.side(side, 0));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,side-N,7,0", "3,side-N,13,0", "6,side-N,8,0", "0,bit-N,7,2", "3,bit-N,7,2", "4,bit-N,13,1"})
    void aBitChangesTheMaskThatTheStepShows(int step, String button, int mask, int turns) {
        Setup setup = TOPIC.read("tile=L turns=2");
        String id = buttons(setup, step).stream()
                .filter(any -> any.startsWith(button))
                .findFirst()
                .orElseThrow();
        MaskInput edited = TOPIC.input(TOPIC.edit(setup, new Gesture.Action(id)));
        assertThat(edited.start().mask()).isEqualTo(mask);
        assertThat(edited.turns()).isEqualTo(turns);
    }

    @ParameterizedTest
    @CsvSource({"0,8 + 4 + 2 = 14", "1,8 + 4 + 2 = 14", "2,8 + 4 + 2 = 14", "3,8 + 4 + 1 = 13"})
    void thePipeAgreesWithItsSumAtEveryStep(int step, String sum) {
        assertThat(Painted.texts(run("tile=T turns=1").picture(step).apply(1)))
                .contains("mask = " + sum)
                .noneMatch(text -> text.contains("looks like"));
    }

    @Test
    void aStaleMaskIsToldApartFromItsPipe() {
        Run run = TOPIC.run(TOPIC.read("tile=L turns=1").with(MaskSettings.STALE_MASK, true));
        assertThat(Painted.texts(run.picture(2).apply(1))).contains("mask = 4 + 2 = 6", "but the pipe looks like 12");
        assertThat(run.questions(0)).isEmpty();
    }

    @Test
    void noTurnIsNotToldAsZeroTurns() {
        assertThat(Language.JA.say(run("tile=L turns=0").summary())).doesNotContain("回");
    }

    @ParameterizedTest
    @CsvSource({"28,unwrapped", "12,lost", "7,way", "1101,binary", "3,hint"})
    void eachSlipInATurnHasItsHint(int typed, String slip) {
        AnswerForm form =
                Painted.question(run("tile=T turns=1"), 0, Level.WORK_OUT).form();
        assertThat(form.solution()).isEqualTo(new Reply.Typed(13));
        assertThat(form.judge(new Reply.Typed(typed))).contains(Text.of("mask.ask.turn." + slip));
    }

    @Test
    void aQuestionDoesNotPaintItsAnswer() {
        assertThat(Painted.asking(run("tile=T turns=1"), 0, Level.WORK_OUT)).noneMatch(text -> text.contains("13"));
        Run straight = run("tile=I from=1 turns=1");
        assertThat(Language.EN.say(
                        Painted.question(straight, 3, Level.REASON).form().answer()))
                .endsWith("1010 (10)");
        assertThat(Painted.asking(straight, 3, Level.REASON)).doesNotContain("10");
    }

    private static Run run(String assignments) {
        return TOPIC.run(TOPIC.read(assignments));
    }

    private static List<String> buttons(Setup setup, int step) {
        return TOPIC.run(setup).picture(step).apply(1).panels().get(0).handles().stream()
                .map(Handle::id)
                .toList();
    }
}
