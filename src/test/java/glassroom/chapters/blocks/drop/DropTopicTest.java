package glassroom.chapters.blocks.drop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import glassroom.algo.blocks.DropResult;
import glassroom.algo.blocks.PieceDrop.Label;
import glassroom.algo.blocks.Rotation;
import glassroom.chapters.blocks.well.Wells;
import glassroom.chapters.rain.Painted;
import glassroom.cli.Console;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.Reply;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropTopicTest {
    private static final DropTopic TOPIC = DropTopic.TOPIC;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            piece=T state=1 at=-1,3 | true | 14 | [[0,17],[0,18],[1,18],[0,19]]
            piece=T state=1 at=-1,3 --pitfall whole-box | false | 0 | [[0,3],[0,4],[1,4],[0,5]]
            piece=T at=3,3 --pitfall whole-box | true | 14 | [[4,17],[3,18],[4,18],[5,18]]
            piece=T state=3 at=7,5 board=#....#.##./........../##...#.##./#.#.##.##./...#..#..#/.......... | true | 6 | [[8,11],[7,12],[8,12],[8,13]]
            piece=Z state=1 at=1,8 board=.#......../.#..#..#.#/.....#.##./....#...../....#....#/......#... | true | 9 | [[3,17],[2,18],[3,18],[2,19]]
            piece=I at=5,8 board=..#......./.#.....#.#/##......../.#...##..#/......#.../#.#..#...# | true | 5 | [[5,14],[6,14],[7,14],[8,14]]
            piece=O at=0,17 board=#........./........../.......... | false | 0 | [[0,17],[1,17],[0,18],[1,18]]
            """)
    void fitsFallsAndRests(String settings, boolean fits, int distance, String cells) {
        JsonNode result = Console.result("explain drop " + settings);

        assertThat(result.get("fits").asBoolean()).isEqualTo(fits);
        assertThat(result.get("distance").asInt()).isEqualTo(distance);
        assertThat(result.get("cells")).hasToString(cells);
    }

    @Property(seed = "1", tries = 200)
    void aPieceRestsOnSomethingAndAddsItsFourBlocks(@ForAll long seed) {
        DropInput input = TOPIC.input(TOPIC.problem(new Dice(seed)));
        DropResult drop = Calls.reference(TOPIC, input);

        assertThat(IntStream.rangeClosed(0, drop.distance()))
                .allMatch(
                        rows -> Rotation.hits(input.well(), input.fallen(rows)).isEmpty());
        assertThat(Rotation.hits(input.well(), input.fallen(drop.distance() + 1)))
                .isNotEmpty();
        assertThat(Wells.filled(drop.well()))
                .hasSize(Wells.filled(input.well()).size() + 4)
                .containsAll(input.fallen(drop.distance()).cells());
    }

    @Test
    void aDragStopsOneCellIntoTheWall() {
        Setup dragged = TOPIC.edit(TOPIC.read("piece=O at=4,4"), new Gesture.Drag("piece", new Vec(-30, 9.2)));

        assertThat(dragged.get(DropSettings.AT)).isEqualTo(new Cell(-1, 8));
    }

    @Test
    void aPieceOutOfSightIsRefused() {
        assertThatThrownBy(() -> TOPIC.complete(TOPIC.read("at=3,-900"))).hasMessageContaining("too far");
    }

    @Test
    void theDistanceIsNotPaintedWhileItIsAsked() {
        Run run = TOPIC.run(TOPIC.read("piece=T at=3,12"));
        Question question = run.questions(0).get(0);
        Picture start = run.picture(0).apply(1);

        assertThat(run.step(0).is(Label.START)).isTrue();
        assertThat(question.form().solution()).isEqualTo(new Reply.Typed(6));
        assertThat(Painted.texts(question.hiding().apply(start))).doesNotContain("distance 6");
        assertThat(Painted.texts(question.revealing().apply(start))).contains("distance 6");
    }
}
