package glassroom.chapters.blocks.lines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.cli.Console;
import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTopicTest {
    private static final String PAIR = "explain lines board=#........./##########/##########/.##.......";
    private static final String TO_THE_TOP = "explain lines board=##########" + "/#########.".repeat(19);

    @Test
    void twoRowsTogetherBothClear() {
        assertThat(Console.result(PAIR))
                .hasToString("{\"cleared\":2,\"score\":200,\"rows\":[\"#.........\",\".##.......\"]}");
    }

    /** In a pattern, F is a full row and a digit is a row with a gap in that column. */
    @ParameterizedTest
    @CsvSource({"FF01234F5F, 400", "F0FFFF1F2F3F4F56FFFF, 1300", "F0F1FFF2345FF67F8FF9, 1000", "F01F2F3F4, 400"})
    void scatteredFullRowsAllGo(String pattern, int score) {
        List<String> rows = pattern.chars()
                .mapToObj(row -> row == 'F' ? "#".repeat(10) : "#".repeat(row - '0') + "." + "#".repeat('9' - row))
                .toList();

        JsonNode result = Console.result("explain lines board=" + String.join("/", rows));

        assertThat(result.get("score").asInt()).isEqualTo(score);
        assertThat(result.get("rows"))
                .extracting(JsonNode::asText)
                .isEqualTo(rows.stream().filter(row -> row.contains(".")).toList());
    }

    @Test
    void skippingAfterAClearLeavesTheSecondRow() {
        assertThat(Console.result(PAIR + " --pitfall skip-after-clear").get("rows"))
                .hasToString("[\"#.........\",\"##########\",\".##.......\"]");
    }

    @Test
    void theTopRowCountsUnlessThePitfallSkipsIt() {
        assertThat(Console.result(TO_THE_TOP).get("rows")).hasSize(19);
        assertThat(Console.result(TO_THE_TOP + " --pitfall skip-top-row").get("rows"))
                .hasSize(20);
    }

    @Test
    void aBoardMayBePastedWithLineBreaksAndSpaces() {
        Console pasted = Console.runWords("explain", "lines", "board= ##### #####\r\n\r\n.##.......\r\n", "--json");

        assertThat(pasted.json().get("result")).isEqualTo(Console.result("explain lines board=##########/.##......."));
    }

    @Test
    void aBadBoardNamesItsFault() {
        assertThat(Console.run("explain lines board=##########/###").err()).contains("Row 2 has 3 cells");
        assertThat(Console.run("explain lines board=###x######").err()).contains("column 4 holds \"x\"");
        assertThat(Console.run(TO_THE_TOP + "/#########.").err()).contains("21 rows");
    }

    @Test
    void theRowToTestNextIsTheSameRow() {
        Topic<?, ?> topic = LinesTopic.TOPIC;
        Run run = topic.run(topic.read(Setup.DEFAULTS, List.of("board=##########/.##.......")));
        Question question = run.question(IntStream.range(0, run.size())
                        .filter(i -> run.step(i).label().equals("drop"))
                        .findFirst()
                        .orElseThrow())
                .orElseThrow();

        assertThat(question.answers())
                .filteredOn(Question.Answer::right)
                .extracting(Question.Answer::name)
                .containsExactly(topic.text("ask.row", 18));
    }
}
