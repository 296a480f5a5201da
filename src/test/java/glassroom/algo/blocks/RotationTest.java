package glassroom.algo.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.blocks.Board;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RotationTest {
    private static Rotation.Result turn(Well well, Kicks kicks, Piece piece, Spin spin) {
        return new Rotation(well, kicks, Map.of()).turn(piece, spin, Probe.SILENT);
    }

    @Property(seed = "1")
    void fourTurnsAreTheIdentity(
            @ForAll Kind kind, @ForAll @IntRange(max = 3) int state, @ForAll Spin spin, @ForAll Kicks kicks) {
        Piece start = Piece.of(kind, state, new Cell(3, 8));
        List<Piece> turns = Stream.iterate(
                        start, piece -> turn(Well.EMPTY, kicks, piece, spin).piece())
                .limit(5)
                .toList();

        assertThat(turns.get(4)).isEqualTo(start);
        assertThat(turns.subList(0, 4)).extracting(Piece::shape).doesNotHaveDuplicates();
    }

    @Property(seed = "2")
    void aTurnSwingsEachBlockAQuarterAboutTheCentreOfTheBox(
            @ForAll Kind kind, @ForAll @IntRange(max = 3) int state, @ForAll Spin spin) {
        Piece start = Piece.of(kind, state, new Cell(3, 8));
        double half = start.shape().size() / 2.0;
        Vec centre = start.at().corner(1).plus(half, half);
        List<Cell> swung = start.cells().stream()
                .map(cell -> Cell.at(centre.plus(cell.centre(1).minus(centre).rotated(spin == Spin.CW ? 90 : -90)), 1))
                .toList();

        assertThat(turn(Well.EMPTY, Kicks.SRS, start, spin).piece().cells()).isEqualTo(swung);
    }

    @Property(seed = "3", tries = 300)
    void aTurnEndsClearOfTheStackOrChangesNothing(
            @ForAll long seed, @ForAll Kind kind, @ForAll Spin spin, @ForAll Kicks kicks) {
        SeededRandom random = new Dice(seed).roll();
        Well well = Board.well(Grid.of(10, 20, (x, y) -> y > 3 && random.nextInt(3) == 0 ? Grid.WALL : Grid.FLOOR));
        Piece start = well.dropped(Piece.of(kind, random.nextInt(4), new Cell(random.nextInt(7), 0)));

        Rotation.Result result = turn(well, kicks, start, spin);

        Cell kick = result.kick();
        assertThat(well.hits(result.piece())).isEmpty();
        assertThat(result.piece())
                .isEqualTo(
                        kick == null
                                ? start
                                : Piece.of(
                                        kind,
                                        spin.after(start.state()),
                                        start.at().plus(kick)));
    }

    @Test
    void theSevenPiecesHaveTheirUsualShapes() {
        assertThat(Stream.of(Kind.values()).map(kind -> kind.shape(0).toString()))
                .containsExactly(
                        "..../####/..../....",
                        "#../###/...",
                        "..#/###/...",
                        "##/##",
                        ".##/##./...",
                        ".#./###/...",
                        "##./.##/...");
    }

    /** Each SRS row is the difference of two states' offsets, so the four rows of a full turn cancel out. */
    @ParameterizedTest
    @EnumSource(names = {"I", "T"})
    void theSrsRowsOfAFullTurnSumToZero(Kind kind) {
        for (int test = 0; test < 5; test++) {
            Cell sum = new Cell(0, 0);
            for (int state = 0; state < 4; state++) {
                sum = sum.plus(Srs.row(Piece.of(kind, state, sum), Spin.CW).get(test));
            }
            assertThat(sum).isEqualTo(new Cell(0, 0));
        }
    }
}
