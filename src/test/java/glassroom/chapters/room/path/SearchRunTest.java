package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.COMPARE;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.STOP_ON_DISCOVERY;
import static glassroom.chapters.room.path.PathSettings.TIES;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;
import static glassroom.chapters.room.path.PathSetups.example;
import static glassroom.chapters.room.path.PathSetups.press;
import static glassroom.chapters.room.path.PathSetups.setup;
import static glassroom.chapters.room.path.PathSetups.streamed;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.algo.search.fast.Nodes;
import glassroom.chapters.room.path.diagram.SearchSnapshot;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchRecorder;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.picture.Picture;
import glassroom.text.Language;
import glassroom.trace.Listing;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchRunTest {
    private static Setup random(long seed) {
        SeededRandom random = new Dice(seed).roll();
        int heaviest = random.nextBoolean() ? Grid.FLOOR : Grid.HEAVIEST;
        Grid grid = Grid.of(9, 7, (x, y) -> random.nextInt(5) == 0 ? Grid.WALL : 1 + random.nextInt(heaviest));
        Setup setup = Setup.DEFAULTS
                .with(GRID, grid)
                .with(FROM, new Cell(random.nextInt(9), 0))
                .with(TO, new Cell(7, random.nextInt(7)));
        for (Setting<?> setting : PathSettings.SHARED) {
            setup = withAny(setup, setting, random);
        }
        return TOPIC.complete(
                setup.with(WALLS_WIPED, random.nextInt(6) == 0).with(STOP_ON_DISCOVERY, random.nextInt(6) == 0));
    }

    private static SearchHistory recorded(Setup setup) {
        return SearchRecorder.record(PathInput.of(setup), setup.pitfalls());
    }

    private static <T> Setup withAny(Setup setup, Setting<T> setting, SeededRandom random) {
        List<T> options = ((Type.Choice<T>) setting.type()).options();
        return setup.with(setting, options.get(random.nextInt(options.size())));
    }

    @Property(tries = 300, seed = "1")
    void everyStepIsTheOneThatTheCodeStreams(@ForAll long seed) {
        Setup setup = random(seed);
        Run run = TOPIC.run(setup);
        List<Step> steps = streamed(setup);
        assertThat(IntStream.range(0, run.size()).mapToObj(run::step)).isEqualTo(steps);
        steps.stream()
                .limit(60)
                .forEach(
                        step -> assertThat(Language.EN.say(TOPIC.narrate(step))).doesNotContain("{"));
    }

    @Property(tries = 100, seed = "2")
    void theListShownIsLedByTheCellTakenNext(@ForAll long seed) {
        SearchHistory history = recorded(random(seed).without(TIES));
        for (int stride = 1; stride < history.strides.count(); stride++) {
            List<Integer> ranked = SearchSnapshot.of(
                            history, PathView.of(Setup.DEFAULTS), history.strides.last(stride - 1), Optional.empty())
                    .ranked();
            assertThat(ranked.isEmpty() ? Nodes.NONE : ranked.get(0)).isEqualTo(history.strides.node(stride));
        }
    }

    @Property(tries = 100, seed = "3", edgeCases = EdgeCasesMode.NONE)
    void aBreakpointStopsAtTheStepsOfItsStatement(@ForAll long seed, @ForAll Comparison comparison) {
        Setup setup = random(seed).with(COMPARE, comparison);
        Run run = TOPIC.run(setup);
        Listing listing = TOPIC.listing(setup);
        List<String> labels = streamed(setup).stream().map(Step::label).toList();
        assertThat(listing.spans().keySet()).containsAll(labels);
        for (String label : List.of("take", "found", "close", "skip", "cost", "open", "exhausted")) {
            Listing.Place place =
                    listing.lines().get(listing.span(label).last()).place();
            assertThat(run.stepsAt(listing.stops().get(place)).stream().toArray())
                    .as(label)
                    .isEqualTo(IntStream.range(0, run.size())
                            .filter(i -> labels.get(i).equals(label))
                            .toArray());
        }
    }

    @Test
    void aStrideEndsWithOneSentenceOnItsNode() {
        Run run = TOPIC.run(example("room"));
        assertThat(Language.EN.say(TOPIC.narrate(run.step(run.strides()[1]))))
                .isEqualTo("Close (6, 5), the lowest at f = 0.00 + 4.00 = 4.00: 8 opened.");
    }

    @Test
    void aClickRunsToTheStepThatOpensOrClosesACell() {
        Run run = TOPIC.run(example("room"));
        int opened = run.seek(press("until-opened", 8, 7, false), 0).orElseThrow();
        int closed = run.seek(press("until-closed", 8, 7, false), opened).orElseThrow();
        assertThat(run.step(opened).label()).isEqualTo("open");
        assertThat(run.step(opened).values().get("next", Cell.class)).isEqualTo(new Cell(8, 7));
        assertThat(run.step(closed).label()).isEqualTo("close");
        assertThat(run.step(closed).values().get("current", Cell.class)).isEqualTo(new Cell(8, 7));
        assertThatThrownBy(() -> run.seek(press("until-opened", 8, 7, false), closed))
                .hasMessage("(8, 7) was opened before this step. Right-click it to run back.");
        assertThatThrownBy(() -> run.seek(press("until-closed", 8, 7, true), opened))
                .hasMessage("(8, 7) is closed after this step. Left-click it to run on.");
        assertThat(run.seek(press("until-opened", 8, 7, true), closed)).hasValue(opened);
        assertThat(run.seek(press("go-to", 8, 7, false), closed + 1)).hasValue(closed);
        assertThatThrownBy(() -> run.seek(press("go-to", 1, 1, false), 0))
                .hasMessage("The search ends without opening (1, 1).");
        assertThatThrownBy(() -> run.seek(press("go-to", 8, 5, false), 0)).hasMessageContaining("is a wall");
        assertThatThrownBy(() -> run.seek(press("until-closed", 6, 8, false), 0))
                .hasMessageContaining("still open");
        assertThat(run.seek(press("erase", 1, 1, false), 0)).isEmpty();
    }

    @Test
    void twoRunsShareATimelineAsLongAsTheLonger() {
        Run both = TOPIC.run(setup("compare=dijkstra"));
        assertThat(both.strides())
                .hasSameSizeAs(TOPIC.run(setup("algorithm=dijkstra")).strides());
        assertThat(both.picture(0).apply(1).panels())
                .filteredOn(panel -> panel.extent() != null)
                .hasSize(2);
        assertThat(both.seek(new Gesture.Action("first-difference"), 0)).hasValue(both.strides()[2]);
        assertThatThrownBy(() -> TOPIC.run(setup("compare=astar")).seek(new Gesture.Action("first-difference"), 0))
                .hasMessageContaining("no difference");
    }

    @Test
    void countsAreThoseOfTheStep() {
        SearchHistory history = recorded(example("room"));
        assertThat(history.expanded(history.strides.last(1))).isEqualTo(1);
        assertThat(history.largestOpen(history.strides.last(1))).isEqualTo(8);
        assertThat(history.expanded(history.lastStep()))
                .isEqualTo(history.outcome.result().expanded());
    }

    @Test
    void theFirstPictureIsCloseEnoughToReadAndListsTheWaypoints() {
        Run run = TOPIC.run(example("room"));
        Picture last = run.picture(run.size() - 1).apply(1);
        assertThat(last.panels().get(0).view().width()).isLessThan(10 * 32);
        assertThat(firstColumn(last)).contains("Path: cost 6.83", "6, 5 → (208, 176)");
    }

    @Test
    void aSumThatRoundingSpoilsIsNotWrittenAsEqual() {
        assertThat(streamed(example("room")).stream().map(step -> Language.EN.say(TOPIC.narrate(step))))
                .anyMatch(sentence -> sentence.contains("1.41 + 3.41 ≈ 4.83"))
                .noneMatch(sentence -> sentence.contains("1.41 + 3.41 ="));
    }

    private static List<String> firstColumn(Picture picture) {
        return picture.cards().get(0).rows().stream()
                .map(row -> Language.EN.say(row.cells().get(0)))
                .toList();
    }

    @Test
    void theViewHoldsTheGhostOfTheRightPath() {
        Run run = TOPIC.run(example("room").with(PathSettings.WALLS_WIPED, true));
        Box view = run.picture(run.size() - 1).apply(1).panels().get(0).view();
        assertThat(view.bottom()).isGreaterThanOrEqualTo(new Cell(8, 7).box(32).bottom());
    }
}
