package glassroom.ui;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.files.scenes.Launch;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.playback.TopicState;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BlocksWindowTest extends WindowRig {
    /** This seed deals a T and then a Z, whose lower two blocks fall into the gap. */
    @Override
    Launch opening() {
        return opening("blocks", "seed=1", "board=####..####", "fallTicks=120");
    }

    @Test
    void keysHoldAPieceAndClearALineWhichRewindingBringsBack() {
        type(KeyCode.C);
        await(() -> gameField("held") != null);
        type(KeyCode.SPACE);
        await(() -> gameField("lines").equals(1));
        assertThat(read(() -> gameField("score"))).isEqualTo(100);

        settle();
        clickOn("why?");
        assertThat(stepView().step().label()).isEqualTo("remove");

        interact(() -> bench().game().tickBack());
        assertThat(read(() -> gameField("lines"))).isEqualTo(0);
    }

    @Test
    void thePaletteAndADragSetUpATurn() {
        settle();
        clickOn("#handle-piece-I");
        dragHandle("diagram", "piece", new Vec(6, 11.5));

        assertThat(RotateTopic.TOPIC.input(stepView().setup()).piece())
                .isEqualTo(Pieces.of(PieceKind.I, 0, new Cell(4, 10)));
    }

    @Test
    void aNewGameTakesTheOldStackOutOfTheDiagram() {
        type(KeyCode.UP);
        await(() -> followedBoard().equals("####..####"));
        type(KeyCode.R);
        await(() -> !followedBoard().equals("####..####"));
        assertThat(read(() -> bench().topicState().link())).isEqualTo(TopicState.Link.FOLLOWING);
        assertThat(read(() -> bench().playback().frame().shown(RotateTopic.TOPIC)))
                .isEmpty();
    }

    private String followedBoard() {
        return WellSetting.stack(
                        RotateTopic.TOPIC.input(bench().topicState().setup()).well())
                .get(0);
    }
}
