package glassroom.chapters.bullets.angle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.bullets.AngleLaunch;
import glassroom.algo.bullets.LaunchedShot;
import glassroom.contract.StrictSurface;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Attempt;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.paint.Layout;
import glassroom.text.Language;
import glassroom.trace.Probe;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AngleTopicTest {
    private static final AngleTopic TOPIC = AngleTopic.TOPIC;

    @ParameterizedTest
    @CsvSource({
        "30, 10, 0.5236, 8.66025, 5",
        "-605, 2, -10.55924, -0.84524, 1.81262",
        "17, 3, 0.29671, 2.86891, 0.87712",
        "-670, 9, -11.69371, 5.78509, 6.8944"
    })
    void launches(double degrees, double speed, double radians, double x, double y) {
        LaunchedShot launch = Calls.reference(TOPIC, new AngleInput(degrees, speed));
        assertThat(new double[] {
                    launch.radians(),
                    speed * launch.cos(),
                    speed * launch.sin(),
                    launch.velocity().x(),
                    launch.velocity().y()
                })
                .containsExactly(new double[] {radians, x, y, x, y}, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"degrees-as-radians, 1.54251, -9.88032", "swapped-sin-cos, 5, 8.66025"})
    void aPitfallBendsIt(String pitfall, double x, double y) {
        Vec velocity = AngleLaunch.launch(30, 10, Probe.silent(Set.of(pitfall))).velocity();
        assertThat(velocity.distanceTo(new Vec(x, y))).isLessThan(1e-4);
    }

    /** Saved play depends on this, since the aim topic and a learner's pattern count on {@link Vec#polar}. */
    @Property(seed = "1")
    void isThePolarVectorToTheLastBit(@ForAll long seed) {
        Random random = new Random(seed);
        double degrees = Angles.wrap(360 * random.nextDouble());
        double speed = 40 * random.nextDouble();
        Vec velocity = Calls.reference(TOPIC, new AngleInput(degrees, speed)).velocity();
        assertThat(velocity).isEqualTo(Vec.polar(degrees, speed));
        assertThat(velocity.length()).isCloseTo(speed, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"350, 10, 370", "10, -20, -20", "710, 10, 10"})
    void aDragWindsOnFromWhereItWas(double from, double to, double wound) {
        Setup dragged = TOPIC.edit(TOPIC.read("degrees=" + from), new Gesture.Drag("degrees", Vec.polar(to, 1)));
        assertThat(TOPIC.input(dragged).degrees()).isEqualTo(wound);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "degrees=1e308",
                "degrees=-1e15 waves=false",
                "degrees=0 speed=0 waves=false",
                "speed=-3 waves=false"
            })
    void anyInputIsDrawn(String settings) {
        Run run = TOPIC.run(TOPIC.read(settings));
        for (int step = 0; step < run.size(); step++) {
            assertThat(StrictSurface.check(run.picture(step).apply(1)).texts()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0.52", "3, 2.6"})
    void theValueToWorkOutIsNotPainted(int step, String hidden) {
        Run run = TOPIC.run(TOPIC.read("degrees=30 speed=3"));
        Picture asked = QuestionPicture.of(
                new Attempt(run.questions(step).get(0)), run.picture(step).apply(1));
        assertThat(StrictSurface.check(asked).texts())
                .noneMatch(painted -> painted.text().contains(hidden));
    }

    @ParameterizedTest
    @CsvSource({"-134, −π, -180, 3.94", "390, 3π, 540, 0.52", "225, π, 180, -2.36"})
    void theWavesAndTheHintKeepToTheAnglesOwnTurn(double degrees, String middle, double dragged, double slip) {
        Setup setup = TOPIC.read("degrees=" + degrees);
        Run run = TOPIC.run(setup);

        assertThat(StrictSurface.check(run.picture(1).apply(1)).texts())
                .extracting(Layout.PaintedText::text)
                .contains(middle);
        assertThat(TOPIC.input(TOPIC.edit(setup, new Gesture.Drag(Waves.HANDLE, new Vec(Math.PI, 0))))
                        .degrees())
                .isEqualTo(dragged);
        assertThat(run.questions(0).get(0).form().judge(new Reply.Typed(slip)))
                .contains(TOPIC.text("ask.radians.turn", degrees < 0));
    }

    @Test
    void theLastStepLeavesTheVelocityToTheResult() {
        Run run = TOPIC.run(TOPIC.read("degrees=-134 speed=4"));

        assertThat(Language.EN.say(run.summary())).contains("(-2.78, -2.88)");
        assertThat(Language.EN.say(TOPIC.narrate(run.step(run.size() - 1)))).doesNotContain("-2.78");
    }
}
