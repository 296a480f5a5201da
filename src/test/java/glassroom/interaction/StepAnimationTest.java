package glassroom.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import org.junit.jupiter.api.Test;

class StepAnimationTest {
    private final Workbench bench = Benches.on(Chapters.game("room"), Setup.DEFAULTS);
    private final StepAnimation animation = new StepAnimation();

    @Test
    void onlyAStepForwardIsEasedAndThenFramesStop() {
        assertThat(framesToShow(1, false)).isEqualTo(1);
        assertThat(framesToShow(2, false)).isEqualTo(4);
        assertThat(framesToShow(1, false)).isEqualTo(1);
        assertThat(framesToShow(2, true)).isEqualTo(1);
    }

    /** At ten frames a second. */
    private int framesToShow(int step, boolean reducedMotion) {
        bench.topics().step(stepper -> stepper.seek(step));
        Benches.stepView(bench);
        int frames = 0;
        while (animation.advance(bench.stepper(), 0.1, reducedMotion).isPresent()) {
            frames++;
        }
        return frames;
    }
}
