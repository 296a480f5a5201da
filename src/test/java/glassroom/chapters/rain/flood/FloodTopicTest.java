package glassroom.chapters.rain.flood;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.RandomBoards;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.board.TileKind;
import glassroom.cli.Console;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloodTopicTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "S/L0/P|[[4],[6],[1]]|[[0,0]]|false",
                "S/I/P2|[[4],[5],[4]]|[[0,0],[0,1]]|false",
                "R,S,R/P1,L2,P3|[[0,4,0],[2,9,8]]|[[1,0],[1,1],[0,1]]|false",
                "R,S,R/P1,X,P3/R,P,R|[[0,4,0],[2,15,8],[0,1,0]]|[[1,0],[1,1],[2,1],[1,2],[0,1]]|true",
                "R,S/S3,L2|[[0,4],[2,9]]|[[1,0],[0,1],[1,1]]|true"
            })
    void waterSpreadsInOrderThroughOpeningsThatMeet(String board, String masks, String wet, boolean watered) {
        JsonNode result = Console.result("explain flood board=" + board);
        assertThat(result.get("masks")).hasToString(masks);
        assertThat(result.get("wet")).hasToString(wet);
        assertThat(result.get("watered").asBoolean()).isEqualTo(watered);
    }

    @Test
    void aOneSidedTestLetsWaterThroughAWall() {
        assertThat(Console.result("explain flood board=S/L0/P --pitfall one-sided")
                        .get("watered")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void withNoVisitedCheckItIsStoppedAtItsBudget() {
        JsonNode output = Console.run("explain flood board=S/I/P --pitfall no-visited --json")
                .json();
        assertThat(output.get("steps")).hasSize(80);
        assertThat(output.get("result").get("finished").asBoolean()).isFalse();
    }

    @Property(tries = 200, seed = "1")
    void distancesRiseByOneAlongOpenEdgesAndNoOpenEdgeIsLeft(@ForAll long seed) {
        PipeBoard board = RandomBoards.random(seed, 7, 6);
        FloodInput input = new FloodInput(board);
        FloodedBoard spread = FloodedBoard.of(input, Calls.reference(FloodTopic.TOPIC, input));
        assertThat(spread.finished()).isTrue();
        assertThat(List.copyOf(spread.distances().values())).isSorted();
        spread.distances().forEach((cell, distance) -> {
            List<Cell> joined = TileEdge.around(cell).stream()
                    .filter(edge -> edge.isOpenOn(board) && edge.reversed().isOpenOn(board))
                    .map(TileEdge::next)
                    .toList();
            assertThat(joined).allMatch(spread::isWet);
            int nearest = joined.stream()
                    .map(spread.distances()::get)
                    .min(Integer::compare)
                    .orElse(-1);
            assertThat(distance).isEqualTo(board.tile(cell).kind() == TileKind.S ? 0 : nearest + 1);
        });
    }

    @Property(tries = 100, seed = "2")
    void theDiagramsVisitedSetIsTheFloodsOwn(@ForAll long seed) {
        List<Step> steps = new ArrayList<>();
        FloodInput input = new FloodInput(RandomBoards.random(seed, 5, 5));
        FloodedBoard spread =
                FloodedBoard.of(input, Calls.under(Setup.DEFAULTS).answer(FloodTopic.TOPIC, input, steps::add));
        assertThat(FloodProgress.after(steps).visited()).containsExactlyEntriesOf(spread.distances());
        assertThat(FloodProgress.after(steps).queue()).isEmpty();
    }
}
