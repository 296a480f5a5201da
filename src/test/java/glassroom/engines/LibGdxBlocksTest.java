package glassroom.engines;

import static glassroom.engines.LibGdx.assertAdvises;
import static glassroom.trace.Probe.SILENT;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.math.Cell;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Runs the libGDX advice of the blocks' topics beside the taught code. */
class LibGdxBlocksTest {
    @Test
    void theNotesNameTheCallsThatRunHere() {
        assertAdvises("rotate", "offset.cpy().rotate90(-1)");
        assertAdvises("lines", "removeIndex(y)", "insert(0, row)");
    }

    @Property(seed = "1")
    void minusOneTurnsClockwiseWithYUp(
            @ForAll PieceKind kind, @ForAll @IntRange(max = 3) int state, @ForAll Spin spin) {
        Piece piece = Pieces.of(kind, state, new Cell(3, 8));
        Piece ours = Rotation.turn(Well.EMPTY, piece, spin, KickRule.SRS, Pieces.template(kind), SILENT)
                .piece();
        assertThat(offsetsWithYUp(piece.shape()))
                .map(offset -> offset.cpy().rotate90(spin == Spin.CW ? -1 : 1))
                .usingElementComparator((a, b) -> Float.compare(a.dst2(b), 0))
                .containsExactlyElementsOf(offsetsWithYUp(ours.shape()));
    }

    @Property(seed = "1")
    void anOrderedArrayClearsTheSameRows(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> before = Stream.generate(() -> row(random.nextInt(7, Well.WIDTH + 1)))
                .limit(Well.HEIGHT)
                .toList();
        Array<String> rows = new Array<>();
        before.forEach(rows::add);
        for (int y = 0; y < rows.size; y++) {
            if (rows.get(y).equals(row(Well.WIDTH))) {
                rows.removeIndex(y);
                rows.insert(0, Well.EMPTY_ROW);
            }
        }
        assertThat(rows)
                .containsExactlyElementsOf(
                        LineClear.scan(new Well(before), SILENT).well().rows());
    }

    @Test
    void anUnorderedArrayFillsTheGapWithItsLastRow() {
        Array<String> rows = new Array<>(false, 3);
        rows.add("top", "middle", "bottom");
        rows.removeIndex(0);
        assertThat(rows).containsExactly("bottom", "middle");
    }

    private static List<Vector2> offsetsWithYUp(Matrix shape) {
        float centre = (shape.size() - 1) / 2f;
        return shape.blocks().stream()
                .map(cell -> new Vector2(cell.x() - centre, centre - cell.y()))
                .toList();
    }

    private static String row(int blocks) {
        return "T".repeat(blocks) + Well.EMPTY_ROW.substring(blocks);
    }
}
