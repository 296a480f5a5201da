package glassroom.chapters.room.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.room.game.RoomGame;
import glassroom.contract.StrictSurface;
import glassroom.interaction.Caption;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.AnswerForm;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Layout;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import glassroom.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorsTopicTest {
    private static final VectorsTopic TOPIC = VectorsTopic.TOPIC;
    private static final Setup TRIANGLE = TOPIC.examples().get(0).setup(TOPIC);

    @Test
    void anExamplesCaptionGoesWhenAnotherViewIsPicked() {
        Workbench bench = Benches.on(RoomGame.GAME, Setup.DEFAULTS);
        bench.topics().select(TOPIC);
        Benches.stepView(bench);
        assertThat(Language.EN.say(Caption.aside(bench))).contains("right triangle");

        bench.settings().change(TOPIC, List.of(VectorsSettings.SHOW), TOPIC.read("show=dot"));
        Benches.stepView(bench);
        assertThat(Caption.aside(bench)).isEqualTo(TOPIC.text("hint"));
        assertThat(Language.EN.say(Caption.sentence(bench.stepper()))).contains("dot product");
    }

    @Test
    void theFirstTriangleTakesHalfOfThePanesHeight() {
        Viewport viewport = StrictSurface.check(TOPIC.run(TRIANGLE).picture(3).apply(1))
                .viewports()
                .get(0);
        assertThat(4 * viewport.scale()).isGreaterThan(viewport.screen().height() / 2);
    }

    @Test
    void theViewStaysStillUnderADragUntilTheTipLeavesIt() {
        Setup near = TOPIC.edit(TRIANGLE, new Gesture.Drag("a", new Vec(2, 1)));
        assertThat(view(near).corner().distanceTo(view(TRIANGLE).corner())).isLessThan(1e-9);

        Setup far = TOPIC.edit(near, new Gesture.Drag("a", new Vec(-3, -40)));
        assertThat(far.get(VectorsSettings.A)).isEqualTo(new Vec(-3, -5));
        assertThat(view(far).holds(Box.around(Vec.ZERO, 10, 10))).isTrue();
        assertThat(view(TOPIC.edit(far, new Gesture.Drag("a", new Vec(90, 90)))))
                .isEqualTo(view(far));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a=3,4 show=length             | 0 | 0.6 | 0.8 | other part
            a=3,4 show=length             | 2 | 112 | 560 | leaves out the cap
            a=-3,-4 b=5,2 show=difference | 0 | 10  | 14  | adds the two legs
            a=5,1 b=4,-4 show=dot         | 0 | 16  | 24  | minus sign
            a=4,-2 b=1,4 show=cross       | 0 | 18  | -18 | b × a
            """)
    void aValueToWorkOutIsHiddenAndASlipIsNamed(String setup, int step, String right, double slip, String hint) {
        Run run = TOPIC.run(TOPIC.read(setup));
        Question question = question(run, step, Level.WORK_OUT);

        assertThat(question.form().judge(new Reply.Typed(Double.parseDouble(right))))
                .isEmpty();
        assertThat(question.form()
                        .judge(new Reply.Typed(slip))
                        .map(Language.EN::say)
                        .orElseThrow())
                .contains(hint);
        assertThat(texts(QuestionPicture.of(
                        new Attempt(question), run.picture(step).apply(1))))
                .noneMatch(text -> text.contains(right));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a=3,4 show=length             | 4.5 | 6  | 0.3 | 0.4 | inside the circle
            a=3,4 show=length             | 0.6 | 0.8 | 4  | 3   | another way
            a=-3,-4 b=5,2 show=difference | 3   | 3  | 5   | 2   | same length and direction
            a=5,1 b=4,-4 show=dot         | 2   | -10 | 0  | 0   | no length
            a=4,2 b=-1,2 show=dot         | -1  | 0  | 1   | 0   | forward
            a=4,-2 b=1,4 show=cross       | 3   | 3  | -1  | -4  | other side
            """)
    void aPlaceIsJudgedByTheIdea(String setup, double x, double y, double wrongX, double wrongY, String hint) {
        Run run = TOPIC.run(TOPIC.read(setup));
        AnswerForm form = question(run, run.size() - 1, Level.REASON).form();

        assertThat(form.judge(new Reply.Placed(new Vec(x, y)))).isEmpty();
        assertThat(form.judge(new Reply.Placed(new Vec(wrongX, wrongY)))
                        .map(Language.EN::say)
                        .orElseThrow())
                .contains(hint);
    }

    @Test
    void aSumOfRoundedFiguresSaysSoAndAHeadingHasNoSign() {
        assertThat(texts(TOPIC.run(TOPIC.read("a=1,1 show=length")).picture(3).apply(1)))
                .contains("(0.71, 0.71) × 140 ≈ (98.99, 98.99)");
        assertThat(Language.EN.say(TOPIC.run(TOPIC.read("a=0,-1 show=length")).summary()))
                .contains("heads 270°");
    }

    private static Box view(Setup setup) {
        return VectorsFraming.FRAMING.view(setup);
    }

    private static Question question(Run run, int step, Level level) {
        return run.questions(step).stream()
                .filter(question -> question.level() == level)
                .findFirst()
                .orElseThrow();
    }

    private static List<String> texts(Picture picture) {
        return StrictSurface.check(picture).texts().stream()
                .map(Layout.PaintedText::text)
                .toList();
    }
}
