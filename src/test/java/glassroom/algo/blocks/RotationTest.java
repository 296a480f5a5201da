package glassroom.algo.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RotationTest {
    private static TurnResult turn(Well well, KickRule kicks, Piece piece, Spin spin) {
        return Rotation.turn(well, piece, spin, kicks, Pieces.template(piece.kind()), Probe.SILENT);
    }

    @Property(seed = "1")
    void fourTurnsAreTheIdentity(
            @ForAll PieceKind kind, @ForAll @IntRange(max = 3) int state, @ForAll Spin spin, @ForAll KickRule kicks) {
        Piece start = Pieces.of(kind, state, new Cell(3, 8));
        List<Piece> turns = Stream.iterate(
                        start, piece -> turn(Well.EMPTY, kicks, piece, spin).piece())
                .limit(5)
                .toList();

        assertThat(turns.get(4)).isEqualTo(start);
        assertThat(turns.subList(0, 4)).extracting(Piece::shape).doesNotHaveDuplicates();
    }

    @Property(seed = "2")
    void aTurnSwingsEachBlockAQuarterAboutTheCentreOfTheBox(
            @ForAll PieceKind kind, @ForAll @IntRange(max = 3) int state, @ForAll Spin spin) {
        Piece start = Pieces.of(kind, state, new Cell(3, 8));
        double half = start.shape().size() / 2.0;
        Vec centre = start.at().corner(1).plus(half, half);
        List<Cell> swung = start.cells().stream()
                .map(cell -> Cell.at(centre.plus(cell.centre(1).minus(centre).rotated(spin == Spin.CW ? 90 : -90)), 1))
                .toList();

        assertThat(turn(Well.EMPTY, KickRule.SRS, start, spin).piece().cells()).isEqualTo(swung);
    }

    @Property(seed = "3", tries = 300)
    void aTurnEndsClearOfTheStackOrChangesNothing(
            @ForAll long seed, @ForAll PieceKind kind, @ForAll Spin spin, @ForAll KickRule kicks) {
        SeededRandom random = new Dice(seed).roll();
        Well well =
                WellSetting.well(Grid.of(10, 20, (x, y) -> y > 3 && random.nextInt(3) == 0 ? Grid.WALL : Grid.FLOOR));
        Piece start = Wells.dropped(well, Pieces.of(kind, random.nextInt(4), new Cell(random.nextInt(7), 0)));

        TurnResult result = turn(well, kicks, start, spin);

        Cell kick = result.kick();
        assertThat(Rotation.hits(well, result.piece())).isEmpty();
        assertThat(result.piece())
                .isEqualTo(
                        kick == null
                                ? start
                                : Pieces.of(
                                        kind,
                                        Rotation.stateAfter(start.state(), spin),
                                        start.at().plus(kick)));
    }

    @Test
    void theSevenPiecesHaveTheirUsualShapes() {
        assertThat(Stream.of(PieceKind.values())
                        .map(kind -> Pieces.template(kind).shape().toString()))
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
    void theSrsRowsOfAFullTurnSumToZero(PieceKind kind) {
        for (int test = 0; test < 5; test++) {
            Cell sum = new Cell(0, 0);
            for (int state = 0; state < 4; state++) {
                sum = sum.plus(KickTables.srsOffsets(Pieces.of(kind, state, sum), Spin.CW)
                        .get(test));
            }
            assertThat(sum).isEqualTo(new Cell(0, 0));
        }
    }
}
