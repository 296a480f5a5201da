package glassroom.algo.blocks;

import java.util.Collections;
import java.util.List;

/** The rows from the top down: a dot is a gap, all else is a block. */
public record Well(List<String> rows) {
    public static final int WIDTH = 10;
    public static final int HEIGHT = 20;
    public static final char GAP = '.';
    public static final String EMPTY_ROW = "..........";
    public static final Well EMPTY = new Well(Collections.nCopies(HEIGHT, EMPTY_ROW));
}
