package glassroom.chapters.bullets.lead;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.settings.Setup;
import glassroom.picture.paint.Layout;
import glassroom.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeadTopicTest {
    private static final LeadTopic TOPIC = LeadTopic.TOPIC;

    @Test
    void aMeetingBeyondTheViewIsNamedAtItsEdge() {
        assertThat(words(TOPIC.read("targetVelocity=4.4,-6 viewCentre=50,30 viewWidth=160"), 4))
                .contains("(222.2, -166.7) で命中");
    }

    @Test
    void theRingsHaveAUnit() {
        assertThat(words(Setup.DEFAULTS, 1)).contains("5 ティック");
    }

    @Test
    void withNoLeadTheGraphMarksTheBulletsOwnFlight() {
        assertThat(words(Setup.DEFAULTS.with(LeadSettings.NO_LEAD, true), 4))
                .contains("10")
                .doesNotContain("12.5");
    }

    @Test
    void theResultIsOneShortSentence() {
        assertThat(Language.EN.say(TOPIC.run(Setup.DEFAULTS).summary()))
                .isEqualTo("The emitter aims at (100, 75), heading 36.9°, and hits after 12.5 ticks.");
    }

    @Test
    void aStepsValuesAreVariablesOfTheListing() {
        for (String settings : List.of("", "targetVelocity=-3,4 speed=5")) {
            List<String> names = new ArrayList<>();
            Run run = TOPIC.run(TOPIC.read(settings));
            for (int step = 0; step < run.size(); step++) {
                names.addAll(run.step(step).values().asMap().keySet());
            }
            assertThat(names).isSubsetOf("offset", "velocity", "speed", "a", "b", "c", "discriminant", "time", "point");
        }
    }

    /** In Japanese, which is the last language that is painted. */
    private static List<String> words(Setup setup, int step) {
        return StrictSurface.check(TOPIC.run(setup).picture(step).apply(1)).texts().stream()
                .map(Layout.PaintedText::text)
                .toList();
    }
}
