package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSetups.example;
import static glassroom.chapters.room.path.PathSetups.painted;
import static glassroom.chapters.room.path.PathSetups.setup;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathDiagramTest {
    private static Picture atStride(Run run, int stride) {
        return run.picture(run.strides()[stride]).apply(1);
    }

    @Test
    void theLegendNamesGAndHOnlyWhileCellsShowThem() {
        Picture picture = atStride(TOPIC.run(example("room")), 1);
        assertThat(painted(picture, 900, 600)).contains("g: so far", "h: to go", "1.4", "3.4", "4.8");
        assertThat(painted(picture, 450, 340))
                .contains("Middle: f", "4.8")
                .doesNotContain("g: so far", "h: to go", "3.4");
        assertThat(painted(picture, 300, 200)).doesNotContain("Middle: f", "4.8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"room", "overestimate", "jumps", "pocket", "sealed"})
    void bothEndsStayInView(String id) {
        Setup setup = example(id);
        Run run = TOPIC.run(setup);
        for (int step : run.strides()) {
            Box view = run.picture(step).apply(1).panels().get(0).view();
            assertThat(List.of(setup.get(PathSettings.FROM), setup.get(PathSettings.TO)))
                    .allMatch(end -> view.holds(end.box(32)));
        }
    }

    @Test
    void bothEndsKeepTheirScores() {
        Run run = TOPIC.run(setup("grid=.. from=0,0 to=1,0 algorithm=dijkstra"));
        assertThat(painted(run.picture(run.size() - 1).apply(1), 630, 430)).contains("0.0", "1.0", "Start", "Goal");
    }

    @Test
    void oneExampleShowsAParentChangeAtItsFourthNode() {
        Run run = TOPIC.run(example("new-parent"));
        assertThat(painted(atStride(run, 3), 630, 430)).doesNotContain("New parent");
        assertThat(painted(atStride(run, 4), 630, 430)).contains("New parent", "was 5.2", "4.4");
        assertThat(Language.EN.say(TOPIC.narrate(run.step(run.strides()[4]))))
                .contains("Close (1, 0)", "1 given a cheaper parent");
    }

    @Test
    void aComparisonHoldsBackItsFiguresUntilBothHaveEnded() {
        Run run = TOPIC.run(example("pocket"));
        int last = run.strides().length - 1;
        assertThat(String.join(" ", painted(atStride(run, last - 1), 630, 430)))
                .contains("?")
                .doesNotContain("(+", "heapest");
        assertThat(String.join(" ", painted(atStride(run, last), 630, 430)))
                .contains("(+", "Cheapest path")
                .doesNotContain("?");
    }

    @Test
    void theFirstDifferenceNamesTheCellsThatItLandsOn() {
        Run run = TOPIC.run(setup("compare=dijkstra"));
        int step = run.seek(new Gesture.Action("first-difference"), 0).orElseThrow();
        assertThat(painted(atStride(run, 1), 900, 600)).contains("No difference so far");
        assertThat(painted(run.picture(step).apply(1), 900, 600))
                .contains("First difference: A takes (7, 5), B takes (6, 4)");
        assertThat(run.step(step).values().get("current", Cell.class)).isEqualTo(new Cell(7, 5));
    }
}
