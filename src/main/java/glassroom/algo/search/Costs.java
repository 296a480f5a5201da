package glassroom.algo.search;

import glassroom.math.Numbers;

/**
 * Every cost is a whole number of tiny grains. A double adds those without rounding, even along the longest path of the
 * largest map, so equal costs compare as equal in whatever order their steps were added.
 */
final class Costs {
    static final int GRAIN_BITS = 26;
    static final double GRAINS_PER_STEP = 1 << GRAIN_BITS;
    static final double DIAGONAL = inGrains(Math.sqrt(2));

    private Costs() {}

    /** A square root. One that is a whole number of diagonals equals the sum of those. */
    static double root(int square) {
        double root = Math.sqrt(square);
        double diagonals = Numbers.rint(root / DIAGONAL);
        return 2 * diagonals * diagonals == square ? diagonals * DIAGONAL : inGrains(root);
    }

    private static double inGrains(double cost) {
        return Numbers.rint(cost * GRAINS_PER_STEP) / GRAINS_PER_STEP;
    }
}
