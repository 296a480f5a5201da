package glassroom.lesson.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.chapters.room.path.PathSettings;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.BadInput;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypeTest {
    @ParameterizedTest
    @ValueSource(strings = {"10,5", "(10, 5)", " 10 5 ", "[10.0;5]", "（１０，５）", "１０、５"})
    void pointsAreReadAsPeopleTypeThem(String typed) {
        assertThat(Types.POINT.read("a", typed)).isEqualTo(new Vec(10, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "NaN,1", "1e999,0", "1,2,3", "0x1p3,1", "1d,2", ""})
    void aBadPointIsNamed(String typed) {
        assertThatThrownBy(() -> Types.POINT.read("enemy", typed))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("enemy: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"centre", "Center", " CENTRE "})
    void choicesIgnoreCaseAndSpelling(String typed) {
        assertThat(PathSettings.ANCHOR.type().format(PathSettings.ANCHOR.type().read("anchor", typed)))
                .isEqualTo("centre");
    }

    @Test
    void aRaggedGridNamesItsRow() {
        assertThatThrownBy(() -> Types.GRID.parse(".../..")).hasMessageContaining("Row 2");
    }

    @Property(seed = "1")
    void anyAngleIsKeptAsTyped(@ForAll double degrees) {
        assertThat(Types.ANGLE.parse(Types.ANGLE.format(degrees))).isEqualTo(degrees + 0.0);
    }

    @Property(seed = "1")
    void aGridReadsBackAsItIsWritten(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Grid.of(1 + random.nextInt(9), 1 + random.nextInt(9), (x, y) -> random.nextInt(10));
        assertThat(Types.GRID.parse(Types.GRID.format(grid))).isEqualTo(grid);
    }
}
