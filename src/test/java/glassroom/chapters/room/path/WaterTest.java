package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathTopic.TOPIC;
import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import org.junit.jupiter.api.Test;

class WaterTest {
    private static final Setup ON_LAND = TOPIC.complete(TOPIC.read("grid=..#/### otherGrid=###/... from=0,0 to=1,0"));

    @Test
    void theStartTakesTheSearchOntoWaterAndBack() {
        Setup onWater = dragged(ON_LAND, "from", new Cell(1, 1));
        assertThat(onWater.typed(GRID)).isEqualTo("###/...");
        assertThat(dragged(onWater, "from", new Cell(0, 0))).isEqualTo(ON_LAND);
    }

    @Test
    void waterIsAWallToTheGoalAndAWallIsOneToTheStart() {
        assertThat(dragged(ON_LAND, "to", new Cell(1, 1))).isEqualTo(ON_LAND);
        assertThat(dragged(ON_LAND, "from", new Cell(2, 0))).isEqualTo(ON_LAND);
    }

    @Test
    void aNewMapHasNoWater() {
        assertThat(TOPIC.edit(ON_LAND, new Gesture.Action("empty")).has(PathSettings.OTHER_GRID))
                .isFalse();
    }

    private static Setup dragged(Setup setup, String end, Cell to) {
        return TOPIC.complete(TOPIC.edit(setup, new Gesture.Drag(end, to.centre(32))));
    }
}
