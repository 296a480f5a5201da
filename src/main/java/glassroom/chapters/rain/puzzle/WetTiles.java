package glassroom.chapters.rain.puzzle;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.math.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** Where water goes by the right rules. The flood topic may run a pitfall or other code, so puzzles do not use it. */
public final class WetTiles {
    private WetTiles() {}

    public static boolean includeEveryPlant(PipeBoard board) {
        return inOrder(board).containsAll(board.plants());
    }

    /** In the order that the water reaches them. */
    static Set<Cell> inOrder(PipeBoard board) {
        Set<Cell> wet = new LinkedHashSet<>(board.sources());
        Deque<Cell> queue = new ArrayDeque<>(wet);
        while (!queue.isEmpty()) {
            for (TileEdge edge : TileEdge.around(queue.remove())) {
                if (edge.isOpenOn(board) && edge.reversed().isOpenOn(board) && wet.add(edge.next())) {
                    queue.add(edge.next());
                }
            }
        }
        return wet;
    }
}
