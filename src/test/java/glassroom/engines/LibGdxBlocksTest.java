package glassroom.engines;

import static glassroom.engines.LibGdx.assertAdvises;
import static glassroom.trace.Probe.SILENT;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Shuffle;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.drop.DropInput;
import glassroom.chapters.blocks.drop.DropTopic;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.math.Cell;
import glassroom.math.Dice;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
        assertAdvises("drop", "getCell(x, y)", "setCell(x, y, cell)");
        assertAdvises("bag", "Array.shuffle()", "MathUtils.random(i)", "pop()");
    }

    @Property(seed = "1", tries = 100)
    void aTileLayerLetsAPieceFallAsFar(@ForAll long seed) {
        DropInput input = DropTopic.TOPIC.input(DropTopic.TOPIC.problem(new Dice(seed)));
        TiledMapTileLayer layer = new TiledMapTileLayer(Well.WIDTH, Well.HEIGHT, 1, 1);
        int top = Well.HEIGHT - 1;
        Wells.filled(input.well())
                .forEach(cell -> layer.setCell(cell.x(), top - cell.y(), new TiledMapTileLayer.Cell()));
        long distance = IntStream.iterate(1, rows -> rows + 1)
                .takeWhile(rows -> input.piece().cells().stream()
                        .allMatch(cell ->
                                top - cell.y() - rows >= 0 && layer.getCell(cell.x(), top - cell.y() - rows) == null))
                .count();

        assertThat(distance).isEqualTo(Calls.reference(DropTopic.TOPIC, input).distance());
        assertThat(layer.getCell(-1, 0)).isNull();
    }

    @Property(seed = "1", tries = 100)
    void anArrayShufflesAsWeDoFromTheSamePicks(@ForAll long seed) {
        List<String> items = List.of("I", "J", "L", "O", "S", "T", "Z");
        Array<String> bag = new Array<>();
        items.forEach(bag::add);
        MathUtils.random.setSeed(seed);
        bag.shuffle();
        MathUtils.random.setSeed(seed);
        List<String> ours = Shuffle.shuffle(items, bound -> MathUtils.random(bound - 1), SILENT);

        assertThat(bag).containsExactlyElementsOf(ours);
        assertThat(bag.pop()).isEqualTo(ours.get(6));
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
