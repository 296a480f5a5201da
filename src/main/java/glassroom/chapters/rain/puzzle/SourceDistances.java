package glassroom.chapters.rain.puzzle;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** How far each edge is from a source if any pipe may be turned any way. No real route is shorter. */
final class SourceDistances {
    private SourceDistances() {}

    /** The edges by which water could leave a tile, each with the fewest tiles back to a source. */
    static Map<TileEdge, Integer> steps(PipeBoard board) {
        Map<TileEdge, Integer> steps = new LinkedHashMap<>();
        Deque<TileEdge> queue = new ArrayDeque<>();
        board.sources().stream()
                .flatMap(source -> TileEdge.around(source).stream())
                .filter(spout -> spout.isOpenOn(board))
                .forEach(spout -> {
                    steps.put(spout, 0);
                    queue.add(spout);
                });
        while (!queue.isEmpty()) {
            TileEdge in = queue.remove();
            int next = steps.getOrDefault(in, 0) + 1;
            for (TileEdge out : TileEdge.around(in.next())) {
                if (canJoin(board, in.reversed(), out) && steps.putIfAbsent(out, next) == null) {
                    queue.add(out);
                }
            }
        }
        return steps;
    }

    private static boolean canJoin(PipeBoard board, TileEdge in, TileEdge out) {
        int both = in.side().bit() | out.side().bit();
        return !in.equals(out)
                && board.contains(in.tile())
                && WateringPlan.quartersToOpen(board.tile(in.tile()), both).isPresent();
    }
}
