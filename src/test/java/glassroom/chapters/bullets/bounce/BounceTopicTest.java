package glassroom.chapters.bullets.bounce;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.paint.Layout;
import glassroom.text.Language;
import glassroom.trace.Probe;
import java.util.List;
import org.junit.jupiter.api.Test;

class BounceTopicTest {
    private static final BounceTopic TOPIC = BounceTopic.TOPIC;

    @Test
    void eachKnobSetsItsOwnSetting() {
        assertThat(dragged("velocity", -3.1, -1.9)).isEqualTo(new BounceInput(new Vec(3, 2), new Vec(0, -1), 1));
        assertThat(dragged("normal", 0.9, -1.6)).isEqualTo(new BounceInput(new Vec(4, 3), new Vec(1, -1.5), 1));
        assertThat(dragged("restitution", 2, -1.5).restitution()).isEqualTo(0.5);
        assertThat(dragged("restitution", 2, 9).restitution()).isZero();
    }

    @Test
    void onlyAChangedVelocityHasBounced() {
        assertThat(TOPIC.result(TOPIC.read(""), Probe.SILENT).flag("bounced")).isTrue();
        for (String settings : List.of("velocity=3,-4", "velocity=3,0", "velocity=0,0", "normal=0,0")) {
            assertThat(TOPIC.result(TOPIC.read(settings), Probe.SILENT).flag("bounced"))
                    .isFalse();
        }
    }

    @Test
    void noPictureShowsTheValueThatIsAskedFor() {
        Run run = TOPIC.run(TOPIC.read("velocity=10,5 normal=-3,-4 restitution=0.5"));

        assertThat(run.questions(0)).extracting(Question::level).contains(Level.WORK_OUT);
        assertThat(words(run, 0)).doesNotContain("-10");
        assertThat(words(run, 1)).contains("-10");
        assertThat(run.questions(3)).extracting(Question::level).contains(Level.WORK_OUT);
        assertThat(words(run, 3)).doesNotContain("(1, -7)");
        assertThat(words(run, 5)).contains("(1, -7)");
    }

    @Test
    void theRestitutionKnobIsNamedAndStaysUnderAPitfall() {
        for (Pitfall pitfall : TOPIC.pitfalls()) {
            Setup setup = TOPIC.read(pitfall.equals(BounceSettings.RAW_NORMAL) ? "normal=0,-2" : "velocity=4,-2")
                    .with(BounceSettings.RESTITUTION, 0.5)
                    .with(pitfall, true);
            Run run = TOPIC.run(setup);
            Handle knob = run.picture(run.size() - 1).apply(1).panels().get(0).handles().stream()
                    .filter(handle -> handle.id().equals("restitution"))
                    .findFirst()
                    .orElseThrow();

            assertThat(words(run, run.size() - 1)).contains(Language.JA.say(TOPIC.text("label.restitution", 0.5)));
            Setup dragged = TOPIC.edit(
                    setup.with(BounceSettings.RESTITUTION, 1.0),
                    new Gesture.Drag(knob.id(), knob.area().centre()));
            assertThat(TOPIC.input(dragged).restitution()).isEqualTo(0.5);
        }
    }

    private static String words(Run run, int step) {
        return StrictSurface.check(run.picture(step).apply(1)).texts().stream()
                .map(Layout.PaintedText::text)
                .toList()
                .toString();
    }

    private static BounceInput dragged(String handle, double x, double y) {
        return TOPIC.input(TOPIC.edit(Setup.DEFAULTS, new Gesture.Drag(handle, new Vec(x, y))));
    }
}
