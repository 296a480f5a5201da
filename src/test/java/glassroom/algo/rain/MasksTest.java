package glassroom.algo.rain;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.TileKind;
import glassroom.trace.Probe;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasksTest {
    @ParameterizedTest
    @CsvSource({
        "I,0,5",
        "I,5,10",
        "L,0,6",
        "L,1,12",
        "L,2,9",
        "L,-1,3",
        "T,-1,7",
        "T,-7,13",
        "X,1,15",
        "S,3,2",
        "P,2,4",
        "R,1,0",
        "L,-2147483648,6",
        "L,2147483647,3"
    })
    void aKindAndItsTurnsGiveAMask(TileKind kind, int turns, int mask) {
        assertThat(Masks.turned(kind.mask(), turns, Probe.SILENT)).isEqualTo(mask);
    }

    @Property(seed = "1")
    void fourTurnsChangeNothing(@ForAll @IntRange(max = 15) int mask) {
        int turned = mask;
        for (int i = 0; i < 4; i++) {
            turned = Masks.turned(turned, 1, Probe.SILENT);
        }
        assertThat(turned).isEqualTo(mask);
    }

    @Property(seed = "2")
    void turningBackUndoesTurning(@ForAll @IntRange(max = 15) int mask, @ForAll short turns) {
        assertThat(Masks.turned(Masks.turned(mask, turns, Probe.SILENT), -turns, Probe.SILENT))
                .isEqualTo(mask);
    }

    @Property(seed = "3")
    void eachOpeningMovesToTheNextSideClockwise(@ForAll @IntRange(max = 15) int mask, @ForAll Side side) {
        Side clockwise = Stream.of(Side.values())
                .filter(other -> side.outward().cross(other.outward()) > 0)
                .findFirst()
                .orElseThrow();
        assertThat(clockwise.isOpenIn(Masks.turned(mask, 1, Probe.SILENT))).isEqualTo(side.isOpenIn(mask));
    }

    @Property(seed = "4")
    void picturesAndTheSolverRotateAsTheTaughtCodeDoes(@ForAll @IntRange(max = 15) int mask, @ForAll int turns) {
        assertThat(MaskBits.rotated(mask, turns)).isEqualTo(Masks.turned(mask, turns, Probe.SILENT));
    }

    @Test
    void aStaleMaskStaysAsItWas() {
        assertThat(Masks.turned(6, 1, Probe.silent(Set.of("stale-mask")))).isEqualTo(6);
    }
}
