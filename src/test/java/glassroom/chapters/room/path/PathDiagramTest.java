package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSetups.example;
import static glassroom.chapters.room.path.PathSetups.painted;
import static glassroom.chapters.room.path.PathSetups.setup;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.contract.StrictSurface;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.QuestionPicture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.picture.Picture;
import glassroom.picture.Theme;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import java.util.List;
import java.util.stream.IntStream;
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

    private static Layout laidOut(Picture picture, int width, int height, int em) {
        return new Painter(new StrictSurface())
                .paint(picture, new Box(0, 0, width, height), new RenderOptions(Theme.LIGHT, Language.EN, em), null);
    }

    @Test
    void theFirstDifferenceShowsAndTellsBothScores() {
        Run run = TOPIC.run(example("dijkstra"));
        int step = run.seek(new Gesture.Action("first-difference"), 0).orElseThrow();

        assertThat(laidOut(run.picture(step).apply(1), 1920, 940, 24).texts())
                .extracting(Layout.PaintedText::text)
                .contains("11.8", "1.0");
        assertThat(Language.EN.say(TOPIC.narrate(run.step(step))))
                .contains("A: Close (4, 6)", "B takes (3, 6), at g = 1.00");
    }

    @Test
    void theOpenListMovesBelowAWideMapInATallPicture() {
        Picture picture = atStride(TOPIC.run(example("new-parent")), 1);

        assertThat(laidOut(picture, 1044, 900, 24).viewports().get(0).screen().width())
                .isGreaterThan(950);
        assertThat(laidOut(picture, 1920, 900, 24).viewports().get(0).screen().height())
                .isGreaterThan(750);
    }

    @Test
    void aQuestionShowsASmallMapWhole() {
        Setup setup = TOPIC.complete(TOPIC.problem(new Dice(1)));
        Run run = TOPIC.run(setup);

        assertThat(IntStream.range(0, run.size())
                        .boxed()
                        .flatMap(step -> run.questions(step).stream()
                                .map(question -> QuestionPicture.printed(
                                        question, run.picture(step).apply(1)))))
                .isNotEmpty()
                .allMatch(picture -> picture.panels()
                        .get(0)
                        .view()
                        .holds(setup.get(PathSettings.GRID).bounds(32)));
    }

    @Test
    void cornerWaypointsThatTouchAWallAreNamed() {
        Run run = TOPIC.run(example("corner"));

        assertThat(Language.EN.say(run.summary())).contains("The path is right", "corners", "touch a wall");
        assertThat(painted(run.picture(run.size() - 1).apply(1), 900, 600)).contains("Touches a wall");
        assertThat(Language.EN.say(TOPIC.run(example("room")).summary())).doesNotContain("corners");
    }
}
