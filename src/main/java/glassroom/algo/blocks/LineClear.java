package glassroom.algo.blocks;

import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** Clearing a well's full rows. */
public final class LineClear {
    public enum Label {
        START,
        TEST,
        REMOVE,
        DROP,
        AGAIN,
        SCORE
    }

    public static final int POINTS_PER_ROW = 100;

    private LineClear() {}

    /** Removes each full row, from the bottom up, and lets the rest fall. */
    public static ClearResult scan(Well well, Probe probe) {
        List<String> rows = new ArrayList<>(well.rows());
        List<Integer> cleared = new ArrayList<>();
        probe.with("top", probe.pitfall("skip-top-row") ? 1 : 0).at(Label.START);
        for (int y = Well.HEIGHT - 1; probe.pitfall("skip-top-row") ? y > 0 : y >= 0; y--) {
            int filled = countBlocks(rows.get(y));
            probe.with("y", y)
                    .with("filled", filled)
                    .with("full", filled == Well.WIDTH)
                    .at(Label.TEST);
            if (filled == Well.WIDTH) {
                cleared.add(y - cleared.size()); // Its y before any fell.
                rows.remove(y);
                probe.with("y", y).with("cleared", cleared.size()).at(Label.REMOVE);
                rows.add(0, Well.EMPTY_ROW); // The rows above move down.
                probe.with("y", y).at(Label.DROP);
                if (!probe.pitfall("skip-after-clear")) {
                    y++; // Look at the same row again.
                    probe.with("y", y).with("next", y - 1).at(Label.AGAIN);
                }
            }
        }
        int score = POINTS_PER_ROW * cleared.size();
        probe.with("cleared", cleared.size()).with("score", score).at(Label.SCORE);
        return new ClearResult(new Well(List.copyOf(rows)), List.copyOf(cleared), score);
    }

    /** How many of a row's cells hold a block. */
    public static int countBlocks(String row) {
        int blocks = 0;
        for (int x = 0; x < row.length(); x++) {
            if (row.charAt(x) != Well.GAP) {
                blocks++;
            }
        }
        return blocks;
    }
}
