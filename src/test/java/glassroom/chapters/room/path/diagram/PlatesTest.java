package glassroom.chapters.room.path.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchRecorder;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.picture.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlatesTest {
    @Test
    void figuresGetAPlateOnMudOnALineAndInColourOnTheBand() {
        Setup setup = PathTopic.TOPIC.complete(PathTopic.TOPIC.read("grid=...9 from=0,0 to=3,0"));
        SearchHistory history = SearchRecorder.record(PathInput.of(setup), Set.of());
        SearchSnapshot end = SearchSnapshot.of(history, PathView.of(setup), history.lastStep(), Optional.empty());
        Plates plates = Plates.of(end, List.of(new Cell(1, 0)), List.of(new Cell(2, 0)));

        assertThat(plates.isNeeded(new Cell(0, 0), SearchColours.G)).isFalse();
        assertThat(plates.isNeeded(new Cell(1, 0), Role.INK)).isFalse();
        assertThat(plates.isNeeded(new Cell(1, 0), SearchColours.G)).isTrue();
        assertThat(plates.isNeeded(new Cell(2, 0), Role.INK)).isTrue();
        assertThat(plates.isNeeded(new Cell(3, 0), Role.INK)).isTrue();
    }

    @Test
    void aLineThroughCornersCrossesACellOnlyDiagonally() {
        assertThat(Plates.crossedBy(List.of(new Cell(0, 2), new Cell(1, 2), new Cell(2, 1)), Anchor.CORNER))
                .containsExactly(new Cell(1, 1));
    }
}
