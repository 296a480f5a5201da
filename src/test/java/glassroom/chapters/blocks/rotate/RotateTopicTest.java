package glassroom.chapters.blocks.rotate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.cli.Console;
import glassroom.lesson.Example;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RotateTopicTest {
    private static final Topic<?, ?> TOPIC = RotateTopic.TOPIC;

    private static Setup setup(String assignments) {
        return new Example("test", assignments).setup(TOPIC);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            piece=I state=3 at=8,5                          | 0 | [-2,0]  | [[6,6],[7,6],[8,6],[9,6]]
            piece=I state=3 at=8,5 --pitfall lopsided-kicks | 3 | null    | [[9,5],[9,6],[9,7],[9,8]]
            piece=I state=1 at=-2,5 --pitfall lopsided-kicks | 2 | [2,0]  | [[0,7],[1,7],[2,7],[3,7]]
            piece=S at=3,5                                  | 1 | [0,0]   | [[4,5],[4,6],[5,6],[5,7]]
            piece=O at=8,18 kicks=srs turn=ccw              | 3 | [0,0]   | [[8,18],[9,18],[8,19],[9,19]]
            piece=I at=3,-1                                 | 1 | [0,0]   | [[5,-1],[5,0],[5,1],[5,2]]
            piece=T at=4,18                                 | 0 | null    | [[5,18],[4,19],[5,19],[6,19]]
            piece=T at=4,18 kicks=srs                       | 1 | [-1,-1] | [[4,17],[4,18],[5,18],[4,19]]
            piece=T at=4,18 kicks=srs turn=ccw              | 3 | [1,-1]  | [[6,17],[5,18],[6,18],[6,19]]
            piece=I at=3,18 kicks=srs                       | 1 | [1,-2]  | [[6,16],[6,17],[6,18],[6,19]]
            piece=I at=3,16 kicks=srs board=...#....../........../........../.....##... | 1 | [1,-2] | [[6,14],[6,15],[6,16],[6,17]]
            piece=T at=1,15 kicks=srs board=##......../#........./#.########/#..#######/#.######## | 1 | [-1,2] | [[1,17],[1,18],[2,18],[1,19]]
            piece=I at=3,9 kicks=srs board=...#....../........../........../.....##.../........../........../........../........../........../........../.......... | 1 | [-2,1] | [[3,10],[3,11],[3,12],[3,13]]
            piece=J at=4,18 board=.##.....#./#..#.##.#./.#.......#/..#.#.#.##/#........./.#.#...#.. | 0 | null | [[4,18],[4,19],[5,19],[6,19]]
            piece=I state=2 at=0,17 kicks=srs board=#......##./........../..#......./...#....../........../......#... | 2 | null | [[0,19],[1,19],[2,19],[3,19]]
            piece=L state=3 at=0,17 turn=ccw board=...#...#../..#....##./..#..##.../.......###/.........#/#.###..... | 2 | [1,0] | [[1,18],[2,18],[3,18],[1,19]]
            piece=L state=1 at=4,17 kicks=srs board=....##.#../#........#/.#.##...../........#./###.#...../....#..#.. | 2 | [1,0] | [[5,18],[6,18],[7,18],[5,19]]
            piece=J state=2 at=0,15 turn=ccw board=##.#....../.#.......#/.....#..../#....##.#./#...##...#/..#.##.... | 1 | [1,0] | [[2,15],[3,15],[2,16],[2,17]]
            piece=I state=2 at=6,17 kicks=srs board=.......#.#/#..#..#.#./.##......./...##...../........../.#...#.... | 3 | [2,-1] | [[9,16],[9,17],[9,18],[9,19]]
            piece=I state=1 at=4,15 turn=ccw board=...#...##./....#....#/.....#..../........##/.........#/.......... | 0 | [2,0] | [[6,16],[7,16],[8,16],[9,16]]
            piece=J at=0,18 turn=ccw kicks=srs board=...#...#../...##....#/........#./.##......#/..#......./.....#.... | 0 | null | [[0,18],[0,19],[1,19],[2,19]]
            """)
    void turnsAsTheTablesSay(String inputs, String state, String kick, String cells) {
        JsonNode result = Console.result("explain rotate " + inputs);

        assertThat(result.get("state")).hasToString(state);
        assertThat(result.get("kick")).hasToString(kick);
        assertThat(result.get("cells")).hasToString(cells);
        assertThat(result.get("turned").asBoolean()).isEqualTo(!kick.equals("null"));
    }

    @Test
    void onlyTheSharedShapeBugTurnsTheTemplate() {
        assertThat(Console.result("explain rotate").get("template").asText()).isEqualTo(".#./###/...");
        assertThat(Console.result("explain rotate --pitfall shared-shape")
                        .get("template")
                        .asText())
                .isEqualTo(".#./.##/.#.");
    }

    @Test
    void theListingHoldsTheHitTestAndATableRowForEachTurn() {
        String listing = TOPIC.listing(Setup.DEFAULTS).text(Language.EN);

        assertThat(listing).contains("static List<Cell> hits(Well well, Piece piece) {");
        assertThat(listing.lines().filter(line -> line.startsWith("    {{0, 0}, ")))
                .hasSize(8)
                .allMatch(line -> line.matches(".*// State \\d to \\d\\."));
    }

    @Test
    void aPieceTypedIntoAWallIsRefused() {
        Console console = Console.run("explain rotate piece=T at=8,5");

        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains("(10, 6)");
    }

    @Test
    void aDraggedPieceStopsAtTheWall() {
        Setup dragged =
                TOPIC.edit(setup("piece=T at=3,5"), new Gesture.Drag(RotateSettings.PIECE_HANDLE, new Vec(40, 6)));

        assertThat(dragged.get(RotateSettings.AT)).isEqualTo(new Cell(7, 5));
    }

    @Test
    void aPickedPieceMovesToWhereItFits() {
        Setup picked = TOPIC.edit(setup("piece=O at=8,5"), new Gesture.Action("piece-I"));

        assertThat(RotateInput.of(picked).piece()).isEqualTo(Pieces.of(PieceKind.I, 0, new Cell(6, 5)));
    }

    @Test
    void paintingSparesThePiece() {
        Setup setup = setup("piece=O at=0,18");
        Gesture.Press press = new Gesture.Press("block", new Vec(3.5, 19.5), false);
        Setup painted = TOPIC.edit(TOPIC.edit(setup, press), new Gesture.Stroke(press, press.at(), new Vec(0.5, 19.5)));

        assertThat(painted.typed(RotateSettings.BOARD)).isEqualTo("..##......");
    }
}
