package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.COLUMNS;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.ROWS;
import static glassroom.chapters.room.path.PathSettings.STOP_ON_DISCOVERY;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;
import static glassroom.chapters.room.path.PathSetups.example;
import static glassroom.chapters.room.path.PathSetups.press;
import static glassroom.chapters.room.path.PathSetups.setup;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.editing.MapKind;
import glassroom.chapters.room.path.history.SearchOutcome;
import glassroom.lesson.Calls;
import glassroom.lesson.Implementations;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Language;
import glassroom.text.Text;
import glassroom.trace.Probe;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathTopicTest {
    @Test
    void theRoomsPathGoesUnderTheWall() {
        SearchResult route = found(example("room"));
        assertThat(route.cost()).isCloseTo(6.82843, within(1e-5));
        assertThat(Language.EN.say(Text.plain(route.cells())))
                .isEqualTo("(6, 5), (7, 6), (7, 7), (8, 7), (9, 7), (10, 6), (10, 5)");
        assertThat(waypoints(example("room"))).startsWith(new Vec(208, 176)).endsWith(new Vec(336, 176));
        assertThat(waypoints(example("corner"))).startsWith(new Vec(192, 160)).endsWith(new Vec(320, 160));
        assertThat(found(example("room").with(WALLS_WIPED, true)).cost()).isEqualTo(4);
    }

    @Test
    void anEndOffTheGridIsRefusedByTheTopicAndHasNoRoute() {
        assertThatThrownBy(() -> setup("grid=... from=0,0 to=9,0")).hasMessageContainingAll("to=9,0", "3x1");
        assertThat(found(Setup.DEFAULTS.with(TO, new Cell(-1, 0))).found()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "from=7,7 to=14,2 heuristic=manhattan | can overestimate",
                "from=7,7 to=14,2 heuristic=manhattan | 2.93 (32.3%) more",
                "grid=.5. algorithm=jps | one weight",
                "algorithm=jps diagonals=never | diagonal steps",
                "algorithm=greedy ties=godot | A* alone",
            })
    void itSaysWhenAChoiceDoesNotApplyOrLosesThePath(String typed, String words) {
        assertThat(notes(setup(typed))).contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "heuristic=manhattan diagonals=never", "algorithm=bfs diagonals=never", "algorithm=jps"})
    void soundChoicesGetNoNote(String typed) {
        assertThat(notes(setup(typed))).isEmpty();
    }

    @Test
    void theExamplesMakeTheirPoints() {
        assertThat(outcome(example("overestimate")).better()).isPresent();
        assertThat(outcome(example("muddy-goal").with(STOP_ON_DISCOVERY, true)).better())
                .isPresent();
        for (String id : List.of("pocket", "marsh")) {
            assertThat(outcome(second(example(id))).better()).as(id).isPresent();
        }
        assertThat(found(second(example("godot"))).cells())
                .isNotEqualTo(found(example("godot")).cells());
    }

    @Test
    void missingEndsAreFarApartInTheLargestRegion() {
        Setup setup = setup("grid=.#..../##.#.#");
        assertThat(found(setup).cost()).isEqualTo(4);
        assertThat(setup("grid=...../..... from=4,0 diagonals=never").get(TO)).isEqualTo(new Cell(0, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid=##/##", "grid=.#.", "grid=#.#", "grid=.##"})
    void aMapWithNoConnectedPairStillOpens(String typed) {
        assertThat(found(setup(typed)).found()).isFalse();
    }

    @Test
    void resizingCropsOrAddsFloorAndKeepsTheEndsInside() {
        Setup small = TOPIC.complete(setup("grid=..#./.... from=0,0 to=3,1").with(COLUMNS, 3));
        assertThat(small.get(GRID)).hasToString("..#/...");
        assertThat(small.get(TO)).isEqualTo(new Cell(2, 1));
        assertThat(TOPIC.complete(small.with(ROWS, 3)).get(GRID)).hasToString("..#/.../...");
    }

    @Test
    void aNewMapIsNotCroppedToTheOldSize() {
        Setup replaced = TOPIC.complete(setup("grid=..").with(GRID, Types.GRID.parse("..../....")));
        assertThat(replaced.get(GRID)).hasToString("..../....");
        assertThat(replaced.get(COLUMNS)).isEqualTo(4);
    }

    @Test
    void toolsPaintButNeverWallInAnEnd() {
        Setup setup = setup("grid=.... from=0,0 to=3,0 weight=7");
        assertThat(TOPIC.edit(setup, press("wall", 1, 0, false)).get(GRID)).hasToString(".#..");
        assertThat(TOPIC.edit(setup, press("weight", 3, 0, false)).get(GRID)).hasToString("...7");
        assertThat(TOPIC.edit(setup, press("wall", 0, 0, false))).isEqualTo(setup);
        assertThat(TOPIC.edit(setup("grid=.#5."), press("erase", 2, 0, false)).get(GRID))
                .hasToString(".#..");
    }

    @Test
    void aDraggedEndStaysOnFreeCellsOfTheGrid() {
        Setup setup = setup("grid=..#. from=0,0 to=1,0");
        assertThat(TOPIC.edit(setup, new Gesture.Drag("to", new Vec(80, 10)))).isEqualTo(setup);
        assertThat(TOPIC.edit(setup, new Gesture.Drag("to", new Vec(900, -50))).get(TO))
                .isEqualTo(new Cell(3, 0));
    }

    @Test
    void askingAgainForAMazeMovesToTheNextSeed() {
        Setup first = TOPIC.edit(setup(""), new Gesture.Action("maze"));
        Setup second = TOPIC.edit(first, new Gesture.Action("maze"));
        assertThat(first.get(GRID)).isEqualTo(setup("generate=maze seed=1").get(GRID));
        assertThat(second.get(GRID))
                .isEqualTo(setup("generate=maze seed=2").get(GRID))
                .isNotEqualTo(first.get(GRID));
    }

    @Property(tries = 400, seed = "1")
    void mazesAndRoomsAreConnected(
            @ForAll int seed,
            @ForAll @IntRange(min = 1, max = 45) int columns,
            @ForAll @IntRange(min = 1, max = 45) int rows,
            @ForAll boolean maze) {
        Grid grid = (maze ? MapKind.MAZE : MapKind.ROOMS).generate(columns, rows, seed);
        // A goal that is walled off below the map makes the search close every cell that it can reach.
        Grid sealed = Grid.of(columns, rows + 2, (x, y) -> y == rows ? Grid.WALL : grid.weight(x, y));
        Setup setup =
                Setup.DEFAULTS.with(GRID, sealed).with(FROM, new Cell(0, 0)).with(TO, new Cell(0, rows + 1));
        assertThat(found(setup).expanded())
                .isEqualTo(grid.toString().replaceAll("[^.]", "").length());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            algorithm=astar     | f = g + h     | uses(
            algorithm=astar     | Octile        | float
            algorithm=astar     | map().steps   | jumps(
            algorithm=dijkstra  | No guess      | estimate
            algorithm=bfs       | soFar + 1     | weight
            algorithm=greedy    | Only the guess | g + estimate
            algorithm=jps       | jumpLength    | map().steps
            heuristic=manhattan | dx + dy       | Octile
            ties=godot          | (float) g     | uses(
            compare=greedy      | uses(SearchKind.GREEDY) | DIJKSTRA
            """)
    void theListingShowsOnlyWhatTheChosenSearchRuns(String typed, String shown, String hidden) {
        assertThat(TOPIC.listing(setup(typed)).text(Language.EN))
                .contains("nodes.reach(next, g, current);", shown)
                .doesNotContain(hidden);
    }

    @Test
    void otherCodeIsJudgedByItsPathAlone() {
        SearchResult straight = new SearchResult(new Cell(6, 5).lineTo(new Cell(10, 5)), 4, 4);
        Run run = TOPIC.run(example("room"), Implementations.OURS.with(TOPIC, (input, probe) -> straight));
        assertThat(run.size()).isZero();
        assertThat(Language.EN.say(run.summary())).isEqualTo("Your path goes through (8, 5), which is a wall.");
    }

    @Test
    void aGameGivesUpAtOnceOnAWalledInGoalOfALargeMap() {
        Grid grid = Grid.of(300, 300, (x, y) -> Math.max(x, y) == 2 ? Grid.WALL : Grid.FLOOR);
        Setup setup = Setup.DEFAULTS.with(GRID, grid).with(FROM, new Cell(9, 9)).with(TO, new Cell(0, 0));
        assertThat(found(setup)).isEqualTo(SearchResult.NO_PATH);
        assertThat(found(setup.with(WALLS_WIPED, true)).cells()).hasSize(10);
    }

    private static SearchResult found(Setup setup) {
        return Calls.under(setup).answer(TOPIC, TOPIC.input(setup));
    }

    private static List<Vec> waypoints(Setup setup) {
        return TOPIC.input(setup).waypoints(found(setup));
    }

    private static Setup second(Setup setup) {
        return TOPIC.setup(
                setup.get(PathSettings.COMPARE).second(TOPIC.input(setup)).orElseThrow());
    }

    private static SearchOutcome outcome(Setup setup) {
        return SearchOutcome.of(TOPIC.input(setup), setup.pitfalls(), found(setup));
    }

    private static String notes(Setup setup) {
        return Language.EN.say(Text.plain(TOPIC.result(setup, Probe.SILENT).get("notes", List.class)));
    }
}
