package glassroom.chapters.room.path.history;

import java.util.Arrays;

/** For each cell, the steps at which it was opened, lowered and taken. Only the {@link SearchRecorder} writes to it. */
public final class CellLog {
    public static final int NEVER = Integer.MAX_VALUE;

    private static final int BLOCK = 64;

    private final int[] openedAt;
    private final int[] takenAt;
    private final double[] lastG;

    // A cell's lowerings form a chain from its latest back. Entries count from 1, so that 0 ends a chain.
    private final int[] latestLowering;
    private final IntList loweredAt = new IntList();
    private final IntList earlierLowering = new IntList();

    // For each block of cells: when its first was opened, when its last was taken, and how many never were.
    private final int[] firstOpened;
    private final int[] lastTaken;
    private final int[] leftOpen;

    CellLog(int cells) {
        openedAt = nevers(cells);
        takenAt = nevers(cells);
        lastG = new double[cells];
        latestLowering = new int[cells];
        firstOpened = nevers(cells / BLOCK + 1);
        lastTaken = new int[firstOpened.length];
        leftOpen = new int[firstOpened.length];
    }

    private static int[] nevers(int count) {
        int[] steps = new int[count];
        Arrays.fill(steps, NEVER);
        return steps;
    }

    void notePut(int cell, double g, int step) {
        lastG[cell] = g;
        if (openedAt[cell] == NEVER) {
            openedAt[cell] = step;
            firstOpened[cell / BLOCK] = Math.min(firstOpened[cell / BLOCK], step);
            leftOpen[cell / BLOCK]++;
        } else {
            loweredAt.add(step);
            earlierLowering.add(latestLowering[cell]);
            latestLowering[cell] = loweredAt.size();
        }
    }

    void noteTaken(int cell, int step) {
        takenAt[cell] = step;
        lastTaken[cell / BLOCK] = step;
        leftOpen[cell / BLOCK]--;
    }

    public int openedAt(int cell) {
        return openedAt[cell];
    }

    public int takenAt(int cell) {
        return takenAt[cell];
    }

    /** The g that an opened cell ends the run with. */
    double lastG(int cell) {
        return lastG[cell];
    }

    /** Whether any cell ever changes its parent. */
    public boolean hasLowerings() {
        return loweredAt.size() > 0;
    }

    boolean isLoweredAfter(int cell, int step) {
        return latestLowering[cell] != 0 && loweredAt.get(latestLowering[cell] - 1) > step;
    }

    /** The step that gave a cell the g and the parent which it has at this one. */
    public int changedAt(int cell, int step) {
        for (int entry = latestLowering[cell]; entry != 0; entry = earlierLowering.get(entry - 1)) {
            if (loweredAt.get(entry - 1) <= step) {
                return loweredAt.get(entry - 1);
            }
        }
        return openedAt[cell];
    }

    /** 0 before the cell is opened, 1 while it is open, and 2 once it is taken. Sign bits spare a painter the branches. */
    public int stage(int cell, int step) {
        return ((openedAt[cell] - step - 1) >>> 31) + ((takenAt[cell] - step - 1) >>> 31);
    }

    public boolean isOpen(int cell, int step) {
        return openedAt[cell] <= step && step < takenAt[cell];
    }

    /** Passes over the blocks that the frontier has not reached, or has left behind. */
    public int[] openCells(int step) {
        IntList open = new IntList();
        for (int block = 0; block < firstOpened.length; block++) {
            if (firstOpened[block] <= step && (leftOpen[block] > 0 || lastTaken[block] > step)) {
                for (int cell = block * BLOCK; cell < Math.min((block + 1) * BLOCK, openedAt.length); cell++) {
                    if (isOpen(cell, step)) {
                        open.add(cell);
                    }
                }
            }
        }
        return open.toArray();
    }
}
