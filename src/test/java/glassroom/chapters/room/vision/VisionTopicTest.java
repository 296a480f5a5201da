package glassroom.chapters.room.vision;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.room.Asking;
import glassroom.lesson.Run;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.paint.Layout;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VisionTopicTest {
    private static final VisionTopic TOPIC = VisionTopic.TOPIC;
    private static final String YARD = "grid=......../......../......../....#.../......../........ enemy=48,112 ";

    @Test
    void theDistanceIsHiddenAndItsSlipsAreNamed() {
        Asking asking = Asking.first(TOPIC, YARD + "player=128,52", Level.WORK_OUT);

        assertThat(asking.answer()).isEqualTo("100");
        assertThat(asking.painted()).containsExactlyInAnyOrder("80 px", "60 px", "?");
        assertThat(asking.judge(new Reply.Typed(140))).contains("round the corner");
        assertThat(asking.judge(new Reply.Typed(10_000))).contains("square root");
    }

    @Test
    void theAngleIsHiddenAndHeadingsAreNeverNegative() {
        Asking asking = Asking.first(TOPIC, YARD + "facing=-30 player=128,192", Level.WORK_OUT);

        assertThat(asking.answer()).isEqualTo("75");
        assertThat(asking.painted()).containsExactlyInAnyOrder("facing 330°", "45°", "?");
        assertThat(asking.judge(new Reply.Typed(285))).contains("long way");
    }

    @Test
    void onlyAWallsShadowHidesThePlayer() {
        Asking asking = Asking.first(TOPIC, YARD + "player=128,52", Level.REASON);

        assertThat(asking.judge(new Reply.Placed(new Vec(184, 112)))).isEqualTo("right");
        assertThat(asking.judge(new Reply.Placed(new Vec(144, 112)))).contains("Nobody can stand");
        assertThat(asking.judge(new Reply.Placed(new Vec(240, 112)))).contains("too far");
        assertThat(asking.judge(new Reply.Placed(new Vec(48, 40)))).contains("to the side");
    }

    @Test
    void theEnemyMustGetRoundTheWallWithoutTurning() {
        Asking asking = Asking.first(TOPIC, YARD + "player=200,112", Level.REASON);

        assertThat(asking.judge(new Reply.Placed(new Vec(120, 48)))).isEqualTo("right");
        assertThat(asking.judge(new Reply.Placed(new Vec(100, 112)))).contains("wall");
        assertThat(asking.judge(new Reply.Placed(new Vec(240, 112)))).contains("not ahead");
    }

    @Test
    void eachVerdictIsSomeProblemsAnswer() {
        assertThat(IntStream.range(0, 16)
                        .mapToObj(seed -> TOPIC.problem(new Dice(seed)))
                        .flatMap(problem -> Asking.all(TOPIC, problem, Level.READ))
                        .map(Asking::answer))
                .contains("A: It sees", "B: The range", "C: The cone", "D: A wall");
    }

    @Test
    void aFarPlayerDoesNotShrinkTheConeAndCanStillBeGrabbed() {
        Layout near = layout(YARD + "player=128,52");
        Layout far = layout(YARD + "player=5000,900");

        assertThat(far.viewports().get(0).scale())
                .isGreaterThan(0.8 * near.viewports().get(0).scale());
        assertThat(far.grips()).anyMatch(grip -> grip.handle().id().equals("player"));
    }

    @Test
    void aPlayerWhoIsTooFarIsNeverDrawnInRange() {
        for (int heading = 0; heading < 360; heading += 30) {
            Vec player = Vec.polar(heading, 900).snapped(1);
            Layout layout = layout("enemy=0,0 facing=90 player=" + player.x() + "," + player.y());

            assertThat(layout.grips())
                    .filteredOn(grip -> grip.handle().id().equals("player"))
                    .singleElement()
                    .matches(grip -> grip.handle().area().centre().length() > 170);
        }
    }

    private static Layout layout(String settings) {
        Run run = TOPIC.run(TOPIC.read(settings));
        return Asking.paint(run.picture(run.size() - 1).apply(1));
    }
}
