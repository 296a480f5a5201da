package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.algo.rain.Side;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.math.Cell;
import glassroom.trace.Step;

/** Reads the steps at which the flood tests an edge, or finds that it is the border. */
final class EdgeTests {
    private EdgeTests() {}

    static TileEdge edge(Step test) {
        return new TileEdge(test.values().get("tile", Cell.class), test.values().get("side", Side.class));
    }

    static boolean crossed(Step test) {
        return test.is(Label.EDGE) && test.values().flag("open");
    }

    static boolean isTestOf(Step step, TileEdge edge) {
        return step.is(Label.EDGE) && edge(step).equals(edge);
    }
}
