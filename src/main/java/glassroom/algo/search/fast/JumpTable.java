package glassroom.algo.search.fast;

/** What jump-point search asks of a map, worked out once: where a path may turn, and how far a straight slide goes. */
public final class JumpTable {
    private static final int STRAIGHT_WAYS = 4;

    private final Terrain map;

    // By the set of free cells around a cell, and for the last two also by the direction of arrival.
    private final Direction[][] exits = new Direction[Direction.SETS][];
    private final int[] exitSets = new int[Direction.SETS];
    private final int[] cornerSets = new int[Direction.SETS];
    private final Direction[][][] onward = new Direction[Direction.ALL.size()][Direction.SETS][];

    /** By cell and straight direction: the steps to the next corner, or minus the steps to a dead end. */
    private final short[] slides;

    JumpTable(Terrain map) {
        this.map = map;
        for (int free = 0; free < Direction.SETS; free++) {
            for (Direction way : Direction.ALL) {
                exitSets[free] |= map.allows(way, free) ? way.bit() : 0;
            }
            exits[free] = members(exitSets[free]);
            for (Direction way : Direction.ALL) {
                int turns = forcedTurns(way, free) & exitSets[free];
                cornerSets[free] |= turns == 0 ? 0 : way.bit();
                onward[way.index()][free] = members(turns | (ahead(way) & exitSets[free]));
            }
        }
        slides = new short[STRAIGHT_WAYS * map.size()];
        Direction.ALL.subList(0, STRAIGHT_WAYS).forEach(this::measureSlides);
    }

    /** The directions worth trying from a cell. The caller only reads the array. */
    public Direction[] onward(int parent, int cell) {
        int free = map.freeAround(cell);
        if (parent == Nodes.NONE) {
            return exits[free];
        }
        Direction arrival = Direction.of(map.x(cell) - map.x(parent), map.y(cell) - map.y(parent));
        return onward[arrival.index()][free];
    }

    public boolean canStep(int cell, Direction way) {
        return way.isIn(exitSets[map.freeAround(cell)]);
    }

    /** Whether a path that enters the cell this way may have to turn there, round a wall. */
    public boolean passesCorner(int cell, Direction way) {
        return way.isIn(cornerSets[map.freeAround(cell)]);
    }

    /** The steps along a row or a column to the first corner or the goal, or 0 if a wall comes before either. */
    public int slide(int from, Direction way, int goal) {
        int steps = slides[STRAIGHT_WAYS * from + way.index()];
        int offset = map.offset(way);
        int end = from + Math.abs(steps) * offset;
        boolean spansGoal = Math.min(from, end) <= goal && goal <= Math.max(from, end);
        return spansGoal && (goal - from) % offset == 0 ? (goal - from) / offset : Math.max(0, steps);
    }

    /** Works back from the far side of the map, so that each cell builds on the next. */
    private void measureSlides(Direction way) {
        int offset = map.offset(way);
        for (int i = 0; i < map.size(); i++) {
            int cell = offset < 0 ? i : map.size() - 1 - i;
            if (canStep(cell, way)) {
                int rest = slides[STRAIGHT_WAYS * (cell + offset) + way.index()];
                int steps = rest > 0 ? rest + 1 : rest - 1;
                slides[STRAIGHT_WAYS * cell + way.index()] = (short) (passesCorner(cell + offset, way) ? 1 : steps);
            }
        }
    }

    private static int ahead(Direction way) {
        return way.isDiagonal() ? way.bit() | bit(way.dx, 0) | bit(0, way.dy) : way.bit();
    }

    /** The turns that a wall has kept the parent from making for itself. */
    private int forcedTurns(Direction way, int free) {
        boolean cutsCorners = map.diagonals() != Diagonals.BOTH_FREE;
        int turns = 0;
        if (way.isDiagonal()) {
            turns |= (free & bit(-way.dx, 0)) == 0 ? bit(-way.dx, way.dy) : 0;
            turns |= (free & bit(0, -way.dy)) == 0 ? bit(way.dx, -way.dy) : 0;
            return cutsCorners ? turns : 0;
        }
        for (int side = -1; side <= 1; side += 2) {
            int sideX = side * way.dy;
            int sideY = side * way.dx;
            int slant = bit(sideX + way.dx, sideY + way.dy);
            if (cutsCorners) {
                turns |= (free & bit(sideX, sideY)) == 0 ? slant : 0;
            } else {
                turns |= (free & bit(sideX - way.dx, sideY - way.dy)) == 0 ? slant | bit(sideX, sideY) : 0;
            }
        }
        return turns;
    }

    private static int bit(int dx, int dy) {
        return Direction.of(dx, dy).bit();
    }

    private static Direction[] members(int set) {
        return Direction.ALL.stream().filter(way -> way.isIn(set)).toArray(Direction[]::new);
    }
}
