package glassroom.chapters.rain.board;

import glassroom.algo.rain.Board;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** Where water could go if every pipe could face all its ways at once. No real route does better. */
final class Reach {
    private Reach() {}

    /** The edges by which water could leave a tile, each with the fewest tiles back to a source. */
    static Map<Edge, Integer> steps(Board board) {
        Map<Edge, Integer> steps = new LinkedHashMap<>();
        Deque<Edge> queue = new ArrayDeque<>();
        board.sources().stream()
                .flatMap(source -> Edge.around(source).stream())
                .filter(spout -> spout.isOpenOn(board))
                .forEach(spout -> {
                    steps.put(spout, 0);
                    queue.add(spout);
                });
        while (!queue.isEmpty()) {
            Edge in = queue.remove();
            int next = steps.getOrDefault(in, 0) + 1;
            for (Edge out : Edge.around(in.next())) {
                if (canJoin(board, in.reversed(), out) && steps.putIfAbsent(out, next) == null) {
                    queue.add(out);
                }
            }
        }
        return steps;
    }

    private static boolean canJoin(Board board, Edge in, Edge out) {
        int both = in.side().bit() | out.side().bit();
        return !in.equals(out)
                && board.contains(in.tile())
                && Plan.quartersToOpen(board.tile(in.tile()), both).isPresent();
    }
}
