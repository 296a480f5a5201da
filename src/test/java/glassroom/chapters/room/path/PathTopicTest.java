package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.COLUMNS;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.ROWS;
import static glassroom.chapters.room.path.PathSettings.STOP_ON_DISCOVERY;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static glassroom.chapters.room.path.Typed.example;
import static glassroom.chapters.room.path.Typed.press;
import static glassroom.chapters.room.path.Typed.setup;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glassroom.chapters.room.path.editing.Landscape;
import glassroom.chapters.room.path.history.Outcome;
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
        Route route = Route.plan(example("room"));
        assertThat(route.cost()).isCloseTo(6.82843, within(1e-5));
        assertThat(Language.EN.say(Text.plain(route.cells())))
                .isEqualTo("(6, 5), (7, 6), (7, 7), (8, 7), (9, 7), (10, 6), (10, 5)");
        assertThat(route.points()).startsWith(new Vec(208, 176)).endsWith(new Vec(336, 176));
        assertThat(Route.plan(example("corner")).points())
                .startsWith(new Vec(192, 160))
                .endsWith(new Vec(320, 160));
        assertThat(Route.plan(example("room").with(WALLS_WIPED, true)).cost()).isEqualTo(4);
    }

    @Test
    void anEndOffTheGridIsRefusedByTheTopicAndHasNoRoute() {
        assertThatThrownBy(() -> setup("grid=... from=0,0 to=9,0")).hasMessageContainingAll("to=9,0", "3x1");
        assertThat(Route.plan(Setup.DEFAULTS.with(TO, new Cell(-1, 0))).found()).isFalse();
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
            assertThat(outcome(Comparison.of(example(id)).orElseThrow()).better())
                    .as(id)
                    .isPresent();
        }
        assertThat(Route.plan(Comparison.of(example("godot")).orElseThrow()))
                .isNotEqualTo(Route.plan(example("godot")));
    }

    @Test
    void missingEndsAreFarApartInTheLargestRegion() {
        Setup setup = setup("grid=.#..../##.#.#");
        assertThat(Route.plan(setup).cost()).isEqualTo(4);
        assertThat(setup("grid=...../..... from=4,0 diagonals=never").get(TO)).isEqualTo(new Cell(0, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid=##/##", "grid=.#.", "grid=#.#", "grid=.##"})
    void aMapWithNoConnectedPairStillOpens(String typed) {
        assertThat(Route.plan(setup(typed)).found()).isFalse();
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
        Grid grid = (maze ? Landscape.MAZE : Landscape.ROOMS).generate(columns, rows, seed);
        // A goal that is walled off below the map makes the search close every cell that it can reach.
        Grid sealed = Grid.of(columns, rows + 2, (x, y) -> y == rows ? Grid.WALL : grid.weight(x, y));
        Setup setup =
                Setup.DEFAULTS.with(GRID, sealed).with(FROM, new Cell(0, 0)).with(TO, new Cell(0, rows + 1));
        assertThat(Searches.find(setup, Probe.SILENT).expanded())
                .isEqualTo(grid.toString().replaceAll("[^.]", "").length());
    }

    private static Outcome outcome(Setup setup) {
        return Outcome.of(setup, Searches.find(setup, setup.silentProbe()));
    }

    private static String notes(Setup setup) {
        return Language.EN.say(Text.plain(TOPIC.result(setup, Probe.SILENT).get("notes", List.class)));
    }
}
